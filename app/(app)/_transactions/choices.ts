import { defaultAccount } from '@/lib/ledger/accounts/pick-account';
import type { Account, Category, Ledger } from '@/lib/ledger/ledger';

export type AccountChoice = Pick<Account, 'id' | 'name' | 'currency' | 'archived' | 'sample'>;

/** What the forms and filters of one user can choose from. */
export interface Choices {
  userId: string;
  accounts: AccountChoice[];
  defaultAccount: AccountChoice;
  categories: Pick<Category, 'id' | 'name' | 'kind' | 'starter'>[];
}

function accountChoice({ id, name, currency, archived, sample }: Account): AccountChoice {
  return { id, name, currency, archived, sample };
}

export function choicesOf(ledger: Ledger): Choices {
  return {
    userId: ledger.userId,
    accounts: ledger.accounts.map(accountChoice),
    defaultAccount: accountChoice(defaultAccount(ledger)),
    categories: ledger.categories.map(({ id, name, kind, starter }) => ({ id, name, kind, starter })),
  };
}
