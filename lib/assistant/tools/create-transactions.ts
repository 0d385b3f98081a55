import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import { defineTool } from './tool';

export const createTransactionsTool = defineTool({
  name: 'CreateTransactions',
  description:
    'Add 1-50 rows. amount: positive decimal. Give currency (ISO, toman IRT) if the user names one. Paying a card or ' +
    'lending is a transfer; across currencies give to_amount. split parts add up to amount.',
  service: createTransactions,
  writes: true,
  destructive: false,
});
