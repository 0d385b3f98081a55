import { cache } from 'react';
import { requireUser } from '@/lib/auth/current-user';
import { type AccountList, listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { type BudgetList, listBudgets } from '@/lib/ledger/budgets/list-budgets';
import type { Ledger } from '@/lib/ledger/ledger';
import { listRecurring, type Upcoming } from '@/lib/ledger/recurring/list-recurring';
import { readLedger } from '@/lib/ledger/session';

interface Cards {
  ledger: Ledger;
  list: AccountList;
  month: BudgetList;
  upcoming: Upcoming[];
}

/** The cards of one request share one snapshot. */
export const readCards = cache(
  async (): Promise<Cards> =>
    readLedger((await requireUser()).id, async (ledger) => ({
      ledger,
      list: (await listAccounts(ledger)).data,
      month: (await listBudgets(ledger)).data,
      upcoming: (await listRecurring(ledger)).data.upcoming,
    })),
);
