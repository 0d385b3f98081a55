import { deleteTransactions } from '@/lib/ledger/transactions/delete-transactions';
import { defineTool } from './tool';

export const deleteTransactionsTool = defineTool({
  name: 'DeleteTransactions',
  description: 'Delete 1-50 rows by id; gives the count. List first to find the ids.',
  service: deleteTransactions,
  writes: true,
  destructive: true,
});
