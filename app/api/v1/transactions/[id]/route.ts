import { readRoute, writeRoute } from '@/lib/api/rest';
import { deleteTransactionsTool } from '@/lib/assistant/tools/delete-transactions';
import { updateTransactionsTool } from '@/lib/assistant/tools/update-transactions';
import { fields } from '@/lib/ledger/fields';
import { getTransaction } from '@/lib/ledger/transactions/list-transactions';
import { editSchema } from '@/lib/ledger/transactions/update-transactions';
import { withParts } from '../with-parts';

export const GET = readRoute({ summary: 'Read a transaction', gives: 'Transaction' }, getTransaction, (id) => ({ id }));

export const PATCH = writeRoute({
  summary: 'Change the fields sent',
  tool: updateTransactionsTool,
  body: editSchema.extend({ calendar: fields.calendar.optional() }),
  call: ({ calendar, ...edit }, id) => ({ updates: [{ id, ...edit }], calendar }),
  gives: 'SavedTransaction',
  answer: ({ updated }) => withParts(updated),
});

export const DELETE = writeRoute({
  summary: 'Delete a transaction',
  tool: deleteTransactionsTool,
  call: (_body, id) => ({ ids: [id] }),
  status: 204,
});
