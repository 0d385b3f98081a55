import { writeRoute } from '@/lib/api/rest';
import { saveCategoryTool } from '@/lib/assistant/tools/save-category';
import { categorySchema } from '@/lib/ledger/categories/save-category';

export const PATCH = writeRoute({
  summary: 'Rename a category, or merge it into another, which is then the answer',
  tool: saveCategoryTool,
  body: categorySchema.pick({ name: true, merge_into: true }),
  call: (edit, category) => ({ ...edit, category }),
  gives: 'SavedCategory',
  answer: ({ category }) => category,
});

export const DELETE = writeRoute({
  summary: 'Delete a category that is not in use',
  tool: saveCategoryTool,
  call: (_body, category) => ({ category, delete: true }),
  status: 204,
});
