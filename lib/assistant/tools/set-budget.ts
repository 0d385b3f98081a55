import { setBudget } from '@/lib/ledger/budgets/set-budget';
import { defineTool } from './tool';

export const setBudgetTool = defineTool({
  name: 'SetBudget',
  description: "Set a category's monthly budget from this month, or period, on. Amount 0 ends it.",
  service: setBudget,
  writes: true,
  destructive: true,
});
