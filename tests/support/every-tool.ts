import type { ScriptedCall, Step } from './provider/script';

const call = (name: string, sent: object = {}): ScriptedCall => ({ name, arguments: sent });

/** One reply that uses every tool of the registry and then fails a call, for a user whose currency is SAR. */
export function everyTool(date: string, description: string, text: string): Step[] {
  const transactions = [
    { date, type: 'expense', amount: '18.50', category: 'Coffee', description },
    { date, type: 'expense', amount: '1240', category: 'Groceries', description: 'UBER *TRIP' },
    { date, type: 'income', amount: '9000', category: 'Salary' },
  ];
  const overviews = ['accounts', 'budgets', 'recurring', 'categories', 'rules', 'rates', 'changes', 'balance_history'];
  return [
    { calls: [call('CreateTransactions', { transactions })] },
    {
      calls: [
        call('UpdateTransactions', { updates: [{ id: '{{0:data.created_ids.1}}', category: 'Transport' }] }),
        call('DeleteTransactions', { ids: ['{{0:data.created_ids.2}}'] }),
        call('UndoChange'),
        call('SaveAccount', { name: 'Visa', currency: 'USD', opening_balance: '-250' }),
        call('SetBudget', { category: 'Coffee', amount: '300' }),
        call('SaveRecurring', { type: 'expense', amount: '2500', category: 'Housing', day: 28 }),
        call('SaveCategory', { name: 'Zakat', kind: 'expense' }),
        call('SaveRule', { text: 'Careem', category: 'Transport' }),
        call('SetRate', { currency: 'USD', rate: '3.75' }),
        ...overviews.map((of) => call('GetOverview', { of })),
        call('SummarizeTransactions', { group_by: 'category' }),
        call('ListTransactions', { date_from: 'yesterday' }),
        call('ListTransactions', { sort: 'date_asc', type: ['expense', 'income'] }),
      ],
    },
    { text },
  ];
}
