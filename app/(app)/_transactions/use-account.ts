import { type ChangeEvent, useState } from 'react';
import type { Option } from '@/app/_ui/field';
import { byName } from '@/app/_ui/options';
import type { MovementView } from '@/lib/ledger/transactions/view';
import type { AccountChoice } from './choices';
import { useChoices } from './choices-context';
import { usableAccounts } from './usable-accounts';

interface ChosenAccount {
  account: AccountChoice;
  accounts: AccountChoice[];
  /** The props of the `SelectField` that chooses it. */
  field: { name: string; options: Option[]; value: string; onChange: (event: ChangeEvent<HTMLSelectElement>) => void };
}

/** The account that a form writes to, whose currency its amounts are in. */
export function useAccount(row?: MovementView, suggested?: string): ChosenAccount {
  const choices = useChoices();
  const [chosen, choose] = useState(row?.account ?? suggested);
  const accounts = usableAccounts(choices, row);
  const account = accounts.find(({ name }) => name === chosen) ?? choices.defaultAccount;
  return {
    account,
    accounts,
    field: {
      name: 'account',
      options: accounts.map(byName),
      value: account.name,
      onChange: ({ target }) => choose(target.value),
    },
  };
}
