import { saveCategory } from '@/lib/ledger/categories/save-category';
import { defineTool } from './tool';

export const saveCategoryTool = defineTool({
  name: 'SaveCategory',
  description: 'Add a category (name), or rename, merge or delete an existing one (category).',
  service: saveCategory,
  writes: true,
  destructive: true,
});
