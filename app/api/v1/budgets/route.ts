import { readRoute, writeRoute } from '@/lib/api/rest';
import { setBudgetTool } from '@/lib/assistant/tools/set-budget';
import { listBudgets } from '@/lib/ledger/budgets/list-budgets';

export const GET = readRoute(
  { summary: 'List a month’s budgets, with what is left and the pace', gives: 'BudgetList' },
  listBudgets,
);

export const POST = writeRoute({
  summary: 'Set a category’s budget from a month on; 0 ends it',
  tool: setBudgetTool,
  body: setBudgetTool.service.schema,
  gives: 'SavedBudget',
  answer: (data) => data,
});
