import { z } from 'zod';
import type { listBudgets } from '@/lib/ledger/budgets/list-budgets';
import { type DataOf, decimal, money, range, whole, written } from './values';

export const Category = z.object({ id: whole, name: z.string(), kind: z.enum(['expense', 'income']) });
export const CategoryList = z.object({ categories: Category.extend({ count: whole }).array() });
export const SavedCategory = Category.extend(written);

export const Rule = z.object({ id: whole, text: z.string(), category: z.string() });
export const RuleList = z.object({ rules: Rule.array() });
export const SavedRule = Rule.extend({
  moved_count: whole,
  movable_count: whole.describe('The rows that apply_to_past would move'),
  ...written,
});

const progress = money.extend({
  spent: decimal,
  left: decimal.describe('Negative once overspent'),
  percent: z.number(),
  expected: decimal.describe('What an even pace would have spent by the end of today'),
  per_day: decimal.nullable().describe('What can be spent on each remaining day; null outside the month'),
  pace: z.enum(['on_track', 'fast', 'over']),
});
export const Budget = progress.extend({ category_id: whole, category: z.string() });
export const BudgetList = z.toZod<DataOf<typeof listBudgets>>()(
  range.extend({ days_left: whole, elapsed_percent: z.number(), budgets: Budget.array(), totals: progress.array() }),
);
export const SavedBudget = range.extend({ budget: Budget.nullable().describe('Null once ended'), ...written });
