import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { defineTool } from './tool';

export const listTransactionsTool = defineTool({
  name: 'ListTransactions',
  description:
    'Find rows and their ids; gives totals over all matches, and spending net of refunds. Use for what something ' +
    'cost, not for a breakdown. period: YYYY-MM, YYYY, this_week, last_week, this_month (also since payday), ' +
    'last_month, this_year, last_year. search: words in descriptions. limit: up to 100. In any tool, calendar ' +
    'says how that call writes dates: Mehr 1405 is period 1405-07, jalali.',
  service: listTransactions,
  writes: false,
});
