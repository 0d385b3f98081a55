import { sql } from 'kysely';
import { daysBetween } from '@/lib/calendar/iso-date';
import { type Account, type Ledger, live } from '@/lib/ledger/ledger';
import { ROW_COLUMNS, type Row } from '@/lib/ledger/transactions/store';
import { groupBy } from '@/lib/lists/group-by';
import { shareMinorUnit } from '@/lib/money/currencies';
import { abs, type Minor } from '@/lib/money/decimal';
import { daysAround, type ImportedRow, type Incoming } from './imported-rows';

/** A bank books a purchase, or the other half of a payment, up to a long weekend later. */
export const NEARBY_DAYS = 4;

/** What a transaction does to one account's balance. */
export function effectOn(accountId: number, row: Row): Minor {
  if (row.to_account_id === accountId) return row.to_amount ?? 0n;
  return row.type === 'expense' || row.type === 'transfer' ? -row.amount : row.amount;
}

/** Live transactions near these rows with any of their amounts. A split purchase comes as one, with its whole amount. */
export async function transactionsNear(ledger: Ledger, rows: readonly Incoming[]): Promise<Row[]> {
  const { from, to } = daysAround(rows, NEARBY_DAYS);
  const sizes = [...new Set(rows.map(({ amount }) => abs(amount)))];
  const found = await ledger.db
    .with('sizes', (query) => query.selectNoFrom(sql`unnest(${sizes}::bigint[])`.as('size')))
    .selectFrom('transactions')
    .select(ROW_COLUMNS)
    .where(live(ledger))
    .where(sql<boolean>`date between ${from} and ${to} and not sample and type <> 'adjustment'`)
    .where(sql<boolean>`(split_id is not null or amount in (table sizes) or to_amount in (table sizes))`)
    .execute();
  return [...groupBy(found, (row) => row.split_id ?? row.id).values()].map((parts) => ({
    ...parts.reduce((first, part) => (part.id < first.id ? part : first)),
    amount: parts.reduce((sum, part) => sum + part.amount, 0n),
  }));
}

/** Gives each row at most one transaction of the wanted amount, the closest days first. */
function pairByDay(
  rows: readonly Incoming[],
  candidates: Row[],
  amountOf: (row: Row) => Minor,
  days: number,
): Map<Incoming, Row> {
  const dayOf = ({ date }: Incoming | Row): number => daysBetween('2000-01-01', date);
  const byAmount = new Map(
    [...groupBy(candidates, amountOf)].map(([amount, group]) => [amount, groupBy(group, dayOf)]),
  );
  const open = rows.filter((row) => byAmount.has(row.amount)).map((row) => ({ row, day: dayOf(row) }));
  const pairs = new Map<Incoming, Row>();
  for (let distance = 0; distance <= days; distance++) {
    for (const { row, day } of open) {
      const byDay = pairs.has(row) ? undefined : byAmount.get(row.amount);
      const found = byDay?.get(day - distance)?.pop() ?? byDay?.get(day + distance)?.pop();
      if (found) pairs.set(row, found);
    }
  }
  return pairs;
}

/**
 * Transactions in this account that may be these rows: one entered by hand on a nearby day, or one that another
 * statement brought on the very day under other words. `taken` are those that this file's duplicates stand for.
 */
export function findMatches(
  account: Account,
  rows: readonly Incoming[],
  near: Row[],
  earlier: ImportedRow[],
  taken: Set<number | null>,
): Map<Incoming, Row> {
  const imported = new Set(earlier.map((seen) => seen.transaction_id));
  const own = near.filter(
    (row) => (row.account_id === account.id || row.to_account_id === account.id) && !taken.has(row.id),
  );
  const effect = (row: Row): Minor => effectOn(account.id, row);
  const byHand = pairByDay(
    rows,
    own.filter(({ id }) => !imported.has(id)),
    effect,
    NEARBY_DAYS,
  );
  const rest = rows.filter((row) => !byHand.has(row));
  return new Map([
    ...byHand,
    ...pairByDay(
      rest,
      own.filter(({ id }) => imported.has(id)),
      effect,
      0,
    ),
  ]);
}

/** Money that left one account as it reached another, such as a card payment seen in two statements. */
export function findTransfers(
  accounts: Account[],
  account: Account,
  rows: readonly Incoming[],
  near: Row[],
): Map<Incoming, Row> {
  const others = accounts.filter(({ id, currency }) => id !== account.id && shareMinorUnit(currency, account.currency));
  const ids = new Set(others.map(({ id }) => id));
  const halves = near.filter(
    (row) => ids.has(row.account_id) && (row.type === 'expense' || row.type === 'income') && !row.split_id,
  );
  return pairByDay(rows, halves, (row) => -effectOn(row.account_id, row), NEARBY_DAYS);
}

/** The transaction that stood for one half, made into the whole transfer. */
export function asTransfer(half: Row, accountId: number): Row {
  const [account_id, to_account_id] =
    half.type === 'expense' ? [half.account_id, accountId] : [accountId, half.account_id];
  return { ...half, type: 'transfer', account_id, to_account_id, to_amount: half.amount, category_id: null };
}
