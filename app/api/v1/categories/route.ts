import { readRoute, writeRoute } from '@/lib/api/rest';
import { saveCategoryTool } from '@/lib/assistant/tools/save-category';
import { listCategories } from '@/lib/ledger/categories/list-categories';
import { categorySchema } from '@/lib/ledger/categories/save-category';

export const GET = readRoute({ summary: 'List categories', gives: 'CategoryList' }, listCategories);

export const POST = writeRoute({
  summary: 'Add a category',
  tool: saveCategoryTool,
  body: categorySchema.pick({ name: true, kind: true }).required({ name: true }),
  status: 201,
  gives: 'SavedCategory',
  answer: ({ category }) => category,
});
