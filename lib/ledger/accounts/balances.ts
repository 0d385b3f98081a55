import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Minor } from '@/lib/money/decimal';
import { ALL_DATES } from '../fields';
import type { Ledger } from '../ledger';
import { type Cell, sumRows } from '../transactions/sum-rows';

/** Balances by account id. */
export type Balances = Map<number, Minor>;

export function applyCells(balances: Balances, cells: readonly Cell[]): Balances {
  const add = (id: number, amount: Minor): unknown => balances.set(id, (balances.get(id) ?? 0n) + amount);
  for (const { type, account_id, to_account_id, amount, to_amount } of cells) {
    add(account_id, type === 'expense' || type === 'transfer' ? -amount : amount);
    if (type === 'transfer') add(to_account_id, to_amount);
  }
  return balances;
}

/** Each account's opening balance plus its rows, up to the end of a day. */
export async function balancesAt(ledger: Ledger, to: IsoDate = ALL_DATES.to): Promise<Balances> {
  const opening = new Map(ledger.accounts.map((account) => [account.id, account.opening_balance]));
  return applyCells(opening, await sumRows(ledger, { range: { ...ALL_DATES, to } }, { byAccount: true }));
}
