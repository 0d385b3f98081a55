import type { MovementView } from '@/lib/ledger/transactions/view';
import type { AccountChoice, Choices } from './choices';

/** The accounts that take new rows, and any that `row` is already in. */
export function usableAccounts({ accounts }: Pick<Choices, 'accounts'>, row?: MovementView): AccountChoice[] {
  return accounts.filter(
    ({ name, archived, sample }) => !(archived || sample) || name === row?.account || name === row?.to_account,
  );
}
