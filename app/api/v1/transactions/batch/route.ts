import { writeRoute } from '@/lib/api/rest';
import { createTransactionsTool } from '@/lib/assistant/tools/create-transactions';
import { deleteTransactionsTool } from '@/lib/assistant/tools/delete-transactions';
import { updateTransactionsTool } from '@/lib/assistant/tools/update-transactions';

export const POST = writeRoute({
  summary: 'Add up to 50 transactions, all or none',
  tool: createTransactionsTool,
  body: createTransactionsTool.service.schema,
  status: 201,
  gives: 'CreatedTransactions',
  answer: (data) => data,
});

export const PATCH = writeRoute({
  summary: 'Change up to 50 transactions, all or none',
  tool: updateTransactionsTool,
  body: updateTransactionsTool.service.schema,
  gives: 'UpdatedTransactions',
  answer: (data) => data,
});

export const DELETE = writeRoute({
  summary: 'Delete up to 50 transactions',
  tool: deleteTransactionsTool,
  query: deleteTransactionsTool.service.schema,
  gives: 'DeletedTransactions',
  answer: (data) => data,
});
