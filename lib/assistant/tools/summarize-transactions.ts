import { summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { defineTool } from './tool';

export const summarizeTransactionsTool = defineTool({
  name: 'SummarizeTransactions',
  description: 'Spending and income per group, shown as a chart; no rows. compare adds the previous period.',
  service: summarizeTransactions,
  writes: false,
});
