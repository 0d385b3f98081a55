import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import { defineTool } from './tool';

export const createTransactionsTool = defineTool({
  name: 'CreateTransactions',
  description:
    'Add 1-50 rows; gives them as stored. amount: a positive decimal. Give currency (ISO code; toman is IRT) ' +
    'whenever the user names one. Money back for a purchase is a refund. Paying a card or lending is a transfer ' +
    'to to_account; across currencies add to_amount. split: parts that add up to amount.',
  service: createTransactions,
  writes: true,
  destructive: false,
});
