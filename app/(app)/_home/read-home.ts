import { type AccountList, listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { type BudgetList, listBudgets } from '@/lib/ledger/budgets/list-budgets';
import type { Ledger } from '@/lib/ledger/ledger';
import { listRecurring, type Upcoming } from '@/lib/ledger/recurring/list-recurring';
import { type Series, summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import type { TransactionView } from '@/lib/ledger/transactions/view';

const RECENT_ROWS = 6;

export interface Home {
  ledger: Ledger;
  /** This month's figures, for each currency. */
  series: Series[];
  recent: TransactionView[];
  accounts: AccountList;
  budgets: BudgetList;
  upcoming: Upcoming[];
}

export async function readHome(ledger: Ledger): Promise<Home> {
  return {
    ledger,
    series: (await summarizeTransactions(ledger, { period: 'this_month' })).data.series,
    recent: (await listTransactions(ledger, { limit: RECENT_ROWS })).data.transactions,
    accounts: (await listAccounts(ledger)).data,
    budgets: (await listBudgets(ledger)).data,
    upcoming: (await listRecurring(ledger)).data.upcoming,
  };
}
