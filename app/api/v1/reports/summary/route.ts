import { readRoute } from '@/lib/api/rest';
import { summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';

export const GET = readRoute(
  { summary: 'Spending and income by category, account, day, week or month', gives: 'Summary' },
  summarizeTransactions,
);
