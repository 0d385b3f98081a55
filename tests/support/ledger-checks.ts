import { onTestFinished, vi } from 'vitest';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Refusal } from '@/lib/input/refusal';
import { listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import type { TestUser } from './ledger';

/** Makes that day today, until the test ends. */
export function on(date: IsoDate) {
  vi.setSystemTime(`${date}T09:00:00Z`);
  onTestFinished(() => void vi.useRealTimers());
}

/** The oldest first. */
export async function rows(user: TestUser, filter?: object) {
  return (await user.read(listTransactions, { sort: 'date_asc', limit: 100, ...filter })).transactions;
}

export async function balances(user: TestUser) {
  return Object.fromEntries((await user.read(listAccounts)).accounts.map(({ name, balance }) => [name, balance]));
}

/** The code that the work is refused with. */
export function refusal(work: Promise<unknown>) {
  return work.then(
    () => 'accepted',
    (error: Refusal) => error.code,
  );
}
