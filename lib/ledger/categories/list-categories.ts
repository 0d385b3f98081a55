import { z } from 'zod';
import type { CategoryKind } from '@/db/tables/ledger';
import { groupBy } from '@/lib/lists/group-by';
import { ALL_DATES } from '../fields';
import { defineRead } from '../operation';
import { sumRows } from '../transactions/sum-rows';
import { flowOf } from '../transactions/totals';

export interface CategoryView {
  id: number;
  name: string;
  kind: CategoryKind;
}

export function viewCategory({ id, name, kind }: CategoryView): CategoryView {
  return { id, name, kind };
}

export const listCategories = defineRead(z.strictObject({}), async (ledger) => {
  const cells = groupBy(await sumRows(ledger, { range: ALL_DATES }, { byCategory: true }), (cell) => cell.category_id);
  const categories = ledger.categories.map((category) => ({
    ...viewCategory(category),
    count: flowOf(cells.get(category.id) ?? []).count,
  }));
  return { summary: ledger.t('ledger.category.count', { count: categories.length }), data: { categories } };
});
