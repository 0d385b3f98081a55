import { readRoute, writeRoute } from '@/lib/api/rest';
import { createTransactionsTool } from '@/lib/assistant/tools/create-transactions';
import { fields } from '@/lib/ledger/fields';
import { transactionSchema } from '@/lib/ledger/transactions/create-transactions';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';

export const GET = readRoute(
  {
    summary: 'List transactions, with totals over all that match',
    gives: '{transactions, total_count, sum_amount, totals, spending, truncated}',
  },
  listTransactions,
);

export const POST = writeRoute({
  summary: 'Add a transaction',
  tool: createTransactionsTool,
  body: transactionSchema.extend({ calendar: fields.calendar.optional() }),
  call: ({ calendar, ...item }) => ({ transactions: [item], calendar }),
  status: 201,
  gives: 'The row, and for a split all its parts',
  answer: ({ transactions }) => ({ ...transactions[0], parts: transactions[1] && transactions }),
});
