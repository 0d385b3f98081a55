import type { TransactionType } from '@/db/tables/ledger';
import { groupBy } from '@/lib/lists/group-by';
import type { Currency } from '@/lib/money/currencies';
import type { Minor } from '@/lib/money/decimal';
import { money, TRANSACTION_TYPES } from '../fields';
import type { Ledger } from '../ledger';

/** One row, or `count` rows already added up. */
export interface Summand {
  type: TransactionType;
  account_id: number;
  amount: Minor;
  count?: number;
}

export interface Total {
  type: TransactionType;
  currency: Currency;
  count: number;
  amount: Minor;
}

/** What rows of one currency come to. Transfers and adjustments are neither spending nor income. */
export function flowOf(rows: readonly Omit<Summand, 'account_id'>[]): {
  spending: Minor;
  income: Minor;
  count: number;
} {
  const flow = { spending: 0n, income: 0n, count: 0 };
  for (const { type, amount, count = 1 } of rows) {
    if (type === 'income') flow.income += amount;
    else if (type === 'expense') flow.spending += amount;
    else if (type === 'refund') flow.spending -= amount;
    else continue;
    flow.count += count;
  }
  return flow;
}

/** Currencies are never added together. The user's own comes first. */
export function byCurrency<Item>(
  ledger: Ledger,
  items: readonly Item[],
  accountIdOf: (item: Item) => number,
): [Currency, Item[]][] {
  const rank = (currency: Currency): string => (currency === ledger.profile.currency ? '' : currency);
  const groups = groupBy(items, (item) => ledger.account(accountIdOf(item)).currency);
  return [...groups].sort(([one], [other]) => (rank(one) < rank(other) ? -1 : 1));
}

export function totalsOf(ledger: Ledger, summands: readonly Summand[]): Total[] {
  return byCurrency(ledger, summands, (summand) => summand.account_id).flatMap(([currency, rows]) =>
    TRANSACTION_TYPES.map((type) => {
      const own = rows.filter((row) => row.type === type);
      const count = own.reduce((sum, row) => sum + (row.count ?? 1), 0);
      return { type, currency, count, amount: own.reduce((sum, row) => sum + row.amount, 0n) };
    }).filter((total) => total.count > 0),
  );
}

export function wordTotals(ledger: Ledger, totals: readonly Total[]): string[] {
  return totals.map(({ type, amount, currency }) =>
    ledger.t(`ledger.total.${type}`, { amount: money(ledger, amount, currency) }),
  );
}
