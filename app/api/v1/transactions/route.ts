import { readRoute, writeRoute } from '@/lib/api/rest';
import { createTransactionsTool } from '@/lib/assistant/tools/create-transactions';
import { fields } from '@/lib/ledger/fields';
import { transactionSchema } from '@/lib/ledger/transactions/create-transactions';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { withParts } from './with-parts';

export const GET = readRoute(
  { summary: 'List transactions, with totals over all that match', gives: 'TransactionList' },
  listTransactions,
);

export const POST = writeRoute({
  summary: 'Add a transaction',
  tool: createTransactionsTool,
  body: transactionSchema.extend({ calendar: fields.calendar.optional() }),
  call: ({ calendar, ...item }) => ({ transactions: [item], calendar }),
  status: 201,
  gives: 'SavedTransaction',
  answer: ({ transactions }) => withParts(transactions),
});
