import { updateTransactions } from '@/lib/ledger/transactions/update-transactions';
import { defineTool } from './tool';

export const updateTransactionsTool = defineTool({
  name: 'UpdateTransactions',
  description: 'Change 1-50 rows by id; gives them as stored. Send only what changes; "" clears.',
  service: updateTransactions,
  writes: true,
  destructive: true,
});
