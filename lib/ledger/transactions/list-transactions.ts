import { z } from 'zod';
import { hasId } from '@/db/has-id';
import type { TransactionType } from '@/db/tables/ledger';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { formatFacts, formatList } from '@/lib/i18n/formatters';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, toDecimal } from '@/lib/money/decimal';
import { fields, money, notFound } from '../fields';
import { type Ledger, live } from '../ledger';
import { kindOf } from '../names';
import { defineRead, type Outcome } from '../operation';
import { filterSchema, matching, readFilter, viewRange, withRefunds, wordRange } from './filter';
import { fetchRows, ROW_COLUMNS } from './store';
import { IDS_KEPT, sumRows } from './sum-rows';
import { byCurrency, flowOf, totalsOf, wordTotals } from './totals';
import { type TransactionView, viewTransaction } from './view';

export const LIST_LIMIT = 100;

export const SORTS = ['date_desc', 'date_asc', 'amount_desc', 'amount_asc'] as const;

const schema = z.strictObject({
  ...filterSchema.shape,
  sort: z.enum(SORTS).default('date_desc'),
  limit: z.int().min(1).max(LIST_LIMIT).default(25),
  offset: z.int().min(0).default(0),
});

export interface TransactionList {
  transactions: TransactionView[];
  total_count: number;
  /** Null unless all matching rows share one type and currency. */
  sum_amount: Decimal | null;
  totals: { type: TransactionType; currency: Currency; count: number; amount: Decimal }[];
  /** Net of refunds, also when only expenses are listed. */
  spending: { currency: Currency; amount: Decimal }[];
  truncated: boolean;
  date_from?: IsoDate;
  date_to?: IsoDate;
  /** Set when only rows in this currency were looked at. */
  currency?: Currency;
}

async function list(ledger: Ledger, input: z.output<typeof schema>): Promise<Outcome<TransactionList>> {
  const { t, profile } = ledger;
  const [column, direction] = input.sort.split('_') as ['date' | 'amount', 'asc' | 'desc'];
  const filter = readFilter(ledger, input, column === 'amount');
  const withTheirRefunds = await sumRows(ledger, withRefunds(filter));
  const cells = withTheirRefunds.filter((cell) => filter.types?.includes(cell.type) ?? true);
  const totals = totalsOf(ledger, cells);
  const total_count = totals.reduce((sum, total) => sum + total.count, 0);

  const ids = total_count <= IDS_KEPT ? cells.flatMap((cell) => cell.ids ?? []) : [];
  const owned = ledger.db.selectFrom('transactions').select(ROW_COLUMNS);
  const query = ids.length > 0 ? owned.where(live(ledger)).where(hasId(ids)) : owned.where(matching(ledger, filter));
  // Knowing the count lets the scan stop at the last match.
  const wanted = Math.min(input.limit, total_count - input.offset);
  const ordered = query.orderBy(column, direction).orderBy('id', direction);
  const rows = wanted > 0 ? await ordered.limit(wanted).offset(input.offset).execute() : [];

  const spent = withTheirRefunds.filter((cell) => kindOf(cell.type) === 'expense');
  const spending = byCurrency(ledger, spent, (cell) => cell.account_id).map(([currency, own]) => ({
    currency,
    amount: flowOf(own).spending,
    net: new Set(own.map((cell) => cell.type)).size > 1,
  }));
  const [only, another] = totals;
  const amounts = [
    ...wordTotals(ledger, totals),
    ...spending.flatMap(({ currency, amount, net }) =>
      net ? t('ledger.total.net', { amount: money(ledger, amount, currency) }) : [],
    ),
  ];
  const summary = [
    t('ledger.found', { count: total_count }),
    formatList(amounts, profile),
    wordRange(ledger, filter.range),
    filter.currency && t('ledger.currency.only', { currency: filter.currency }),
  ];
  return {
    summary: formatFacts(summary, profile),
    data: {
      transactions: rows.map((row) => viewTransaction(ledger, row)),
      total_count,
      sum_amount: only && !another ? toDecimal(only.amount, only.currency) : null,
      totals: totals.map((total) => ({ ...total, amount: toDecimal(total.amount, total.currency) })),
      spending: spending.map(({ currency, amount }) => ({ currency, amount: toDecimal(amount, currency) })),
      truncated: input.offset + rows.length < total_count,
      ...viewRange(filter.range),
      ...(filter.currency && { currency: filter.currency }),
    },
  };
}

export const listTransactions = defineRead(schema, list);

export const getTransaction = defineRead(z.strictObject({ id: fields.id }), async (ledger, { id }) => {
  const [row] = await fetchRows(ledger, [id]);
  if (!row) throw notFound(ledger);
  return { summary: ledger.t('ledger.found', { count: 1 }), data: viewTransaction(ledger, row) };
});
