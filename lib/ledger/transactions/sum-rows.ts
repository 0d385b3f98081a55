import { type RawBuilder, sql } from 'kysely';
import type { TransactionType } from '@/db/tables/ledger';
import { addDays, type DateRange, type IsoDate } from '@/lib/calendar/iso-date';
import { periodAround } from '@/lib/calendar/periods';
import type { Minor } from '@/lib/money/decimal';
import { ALL_DATES } from '../fields';
import type { Ledger } from '../ledger';
import { allOf, dimensionConditions, type Filter, matching } from './filter';
import { byCurrency } from './totals';

/** The matching rows of one type and currency, added up. */
export interface Cell {
  /** An index into `starts`. */
  bucket: number;
  type: TransactionType;
  account_id: number;
  /** 0 for none, as is `category_id`. */
  to_account_id: number;
  category_id: number;
  count: number;
  amount: Minor;
  to_amount: Minor;
  /** Some of the rows' ids, when they had to be read one by one. */
  ids: number[] | null;
}

export interface Cuts {
  /** Without it, one account stands for all in its currency, and transfers have no destination. */
  byAccount?: boolean;
  byCategory?: boolean;
  /** The first days of consecutive periods. */
  starts?: IsoDate[];
}

/** Up to this many matches, a list can go by the ids that its totals found, and so search only once. */
export const IDS_KEPT = 200;

/** The month under which `totals` holds the sums of all months. */
export const ALL_TIME = '0001-01-01';
const GREGORIAN = { calendar: 'gregorian', week_start: 0, month_start_day: 1 } as const;

/** Cuts a range into whole Gregorian months, which `totals` holds ready, and the days left at its ends. */
function cutAtMonths(range: DateRange): { months?: DateRange; edges: DateRange[] } {
  const from = periodAround(addDays(range.from, -1), 'month', GREGORIAN, 1).from;
  const to = periodAround(addDays(range.to, 1), 'month', GREGORIAN, -1).to;
  if (from > to) return { edges: [range] };
  const edges = [
    { from: range.from, to: addDays(from, -1) },
    { from: addDays(to, 1), to: range.to },
  ];
  return { months: { from, to }, edges: edges.filter((edge) => edge.from <= edge.to) };
}

function currencyAccount(ledger: Ledger): RawBuilder<unknown> {
  const [own = [], ...others] = byCurrency(ledger, ledger.accounts, ({ id }) => id).map(([, accounts]) =>
    accounts.map(({ id }) => id),
  );
  const cases = others.map((ids) => sql`when account_id = any(${ids}) then ${ids[0]}::integer`);
  return cases.length > 0 ? sql`case ${sql.join(cases, sql` `)} else ${own[0]}::integer end` : sql`${own[0]}::integer`;
}

/** Adds up the matching rows in SQL. Unless text or amounts are searched, the work does not grow with the ledger. */
export async function sumRows(
  ledger: Ledger,
  filter: Filter,
  { byAccount, byCategory, starts }: Cuts = {},
): Promise<Cell[]> {
  const searches = filter.words !== undefined || filter.minAmount !== undefined || filter.maxAmount !== undefined;
  const keys = (day: string): RawBuilder<unknown> => sql`
    ${starts ? sql`width_bucket(${sql.ref(day)}, ${starts}::date[]) - 1` : sql`0`} as bucket, type,
    ${byAccount ? sql`account_id` : currencyAccount(ledger)} as account_id,
    ${sql.raw(byAccount ? 'coalesce(to_account_id, 0)' : '0')} as to_account_id,
    ${sql.raw(byCategory ? 'coalesce(category_id, 0)' : '0')} as category_id`;
  const fromRows = (range: DateRange): RawBuilder<unknown> => sql`
    select ${keys('date')}, 1 as count, amount, to_amount, id
    from transactions where ${matching(ledger, { ...filter, range })}`;
  const fromTotals = (months: RawBuilder<unknown>): RawBuilder<unknown> => sql`
    select ${keys('month')}, count, amount, to_amount, null::integer as id from totals
    where ${allOf([sql`user_id = ${ledger.userId} and count > 0`, months, ...dimensionConditions(ledger, filter)])}`;

  const sources = (): RawBuilder<unknown>[] => {
    const { range } = filter;
    if (searches || starts?.slice(1).some((start) => !start.endsWith('-01'))) return [fromRows(range)];
    if (!starts && range.from === ALL_DATES.from && range.to === ALL_DATES.to)
      return [fromTotals(sql`month = ${ALL_TIME}`)];
    const { months, edges } = cutAtMonths(range);
    return [
      ...(months ? [fromTotals(sql`month between ${months.from} and ${months.to}`)] : []),
      ...edges.map(fromRows),
    ];
  };

  const { rows } = await sql<Omit<Cell, 'amount' | 'to_amount'> & { amount: string; to_amount: string | null }>`
    select bucket, type, account_id, to_account_id, category_id, sum(count)::integer as count,
      sum(amount) as amount, ${sql.raw(byAccount ? 'sum(to_amount)' : 'null')} as to_amount,
      ${sql.raw(searches && !starts ? `(array_agg(id))[1:${IDS_KEPT}]` : 'null')} as ids
    from (${sql.join(sources(), sql` union all `)}) as matched group by 1, 2, 3, 4, 5
  `.execute(ledger.db);
  return rows.map((row) => ({ ...row, amount: BigInt(row.amount), to_amount: BigInt(row.to_amount ?? 0) }));
}
