import type { ToolName } from '@/lib/assistant/tools/registry';
import { todayIn } from '@/lib/calendar/today';
import type { TestUser } from '@/tests/support/ledger';
import { RARE_WORD } from '../runner/seed-ledger';

export interface Call {
  work: string;
  tool: ToolName;
  /** The REST route that takes the same arguments, or `''`. */
  route: string;
  input(run: number): object;
}

const SPARE_ROWS = 50;

/** Reads first, so that they see the ledger as it was seeded. */
export async function ledgerCalls(user: TestUser): Promise<Call[]> {
  const date = todayIn(user.profile.time_zone);
  const rows = (length: number): object[] =>
    Array.from({ length }, (_, index) => ({
      date,
      type: 'expense',
      amount: index + 1,
      category: 'Coffee',
      description: `Latte ${index}`,
    }));
  const { created_ids: edited } = await user.add(...rows(50));
  const { created_ids: spare } = await user.add(...rows(SPARE_ROWS));
  let serial = 0;

  const read =
    (tool: ToolName, route: string) =>
    (work: string, input: object): Call => ({ work, tool, route: `GET ${route}`, input: () => input });
  const list = read('ListTransactions', '/transactions');
  const summary = read('SummarizeTransactions', '/reports/summary');
  const overview = (work: string, of: string, path = `/${of}`): Call => read('GetOverview', path)(work, { of });
  const write = (work: string, tool: ToolName, route: string, input: () => object): Call => ({
    work,
    tool,
    route,
    input,
  });
  return [
    list('latest 25', {}),
    list('one category’s month', { category: 'Coffee', period: 'last_month', limit: 1 }),
    list('largest 25', { sort: 'amount_desc' }),
    list('search for a rare word', { search: RARE_WORD }),
    list('amounts above a figure', { min_amount: '1500' }),
    summary('categories, against the year before', { period: 'last_year', compare: true }),
    summary('category × month, ten years', { group_by: 'month', by_category: true }),
    summary('Jalali months, ten years', { group_by: 'month', calendar: 'jalali' }),
    overview('balances', 'accounts'),
    overview('balance by month, ten years', 'balance_history', '/reports/balance'),
    write('add 1 row', 'CreateTransactions', 'POST /transactions/batch', () => ({ transactions: rows(1) })),
    write('add 50 rows', 'CreateTransactions', 'POST /transactions/batch', () => ({ transactions: rows(50) })),
    write('undo 50 rows', 'UndoChange', '', () => ({})),
    write('change 50 rows', 'UpdateTransactions', 'PATCH /transactions/batch', () => ({
      updates: edited.map((id) => ({ id, amount: ++serial })),
    })),
    write('delete 1 row', 'DeleteTransactions', 'DELETE /transactions/batch', () => ({ ids: [spare.pop()] })),
    write('add an account', 'SaveAccount', 'POST /accounts', () => ({ name: `Account ${++serial}` })),
    write('add a category', 'SaveCategory', 'POST /categories', () => ({ name: `Category ${++serial}` })),
    write('save a rule, counting past rows', 'SaveRule', 'POST /rules', () => ({
      text: `shop ${++serial}`,
      category: 'Shopping',
    })),
    write('set a budget', 'SetBudget', 'POST /budgets', () => ({ category: 'Coffee', amount: ++serial })),
    write('add a recurring item', 'SaveRecurring', 'POST /recurring', () => ({ type: 'expense', amount: '9' })),
    write('set a rate', 'SetRate', 'POST /rates', () => ({ currency: 'USD', rate: ++serial })),
    ...['budgets', 'recurring', 'categories', 'rules', 'rates', 'changes'].map((of) => overview(`list ${of}`, of)),
  ];
}
