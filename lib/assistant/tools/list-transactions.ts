import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { defineTool } from './tool';

export const listTransactionsTool = defineTool({
  name: 'ListTransactions',
  description:
    'Find rows and ids, with totals over all matches; spending is net of refunds. period: YYYY-MM, YYYY, this_week, ' +
    'last_week, this_month (since payday), last_month, this_year. In any tool, calendar is how its dates are written. ' +
    'limit up to 100.',
  service: listTransactions,
  writes: false,
});
