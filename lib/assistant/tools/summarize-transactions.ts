import { summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { defineTool } from './tool';

export const summarizeTransactionsTool = defineTool({
  name: 'SummarizeTransactions',
  description:
    'Spending and income per group, which the user sees as a chart; gives no rows. Filters as in ' +
    'ListTransactions. compare adds the previous period; by_category splits each day, week or month.',
  service: summarizeTransactions,
  writes: false,
});
