import { z } from 'zod';
import { invalid, Refusal } from '@/lib/input/refusal';
import { mergeBudgets } from '../budgets/merge-budgets';
import { standingBudgets } from '../budgets/standing-budgets';
import { checkRoom, fields, need } from '../fields';
import { type Category, type Ledger, live } from '../ledger';
import { markDeleted } from '../mark-deleted';
import { checkName, findCategory } from '../names';
import { defineWrite, type WriteOutcome } from '../operation';
import { type CategoryView, viewCategory } from './list-categories';

const CATEGORY_LIMIT = 200;
const USERS_OF_CATEGORIES = ['transactions', 'recurring', 'rules'] as const;

export const categorySchema = z
  .strictObject({
    category: fields.reference,
    name: fields.name,
    kind: z.enum(['expense', 'income']),
    merge_into: fields.reference,
    delete: z.boolean(),
  })
  .partial();
type Input = z.output<typeof categorySchema>;
type Saved = Promise<WriteOutcome<{ category: CategoryView; moved_count?: number }>>;

async function add(ledger: Ledger, { name: sent, kind = 'expense' }: Input): Saved {
  const name = need(ledger, 'name', sent);
  checkName(ledger, ledger.categories, name);
  checkRoom(ledger, ledger.categories.length, CATEGORY_LIMIT);
  const values = { user_id: ledger.userId, name, kind };
  const { id } = await ledger.db.insertInto('categories').values(values).returning('id').executeTakeFirstOrThrow();
  return {
    operation: 'add_category',
    summary: ledger.t('ledger.category.added', { name }),
    data: { category: { id, name, kind } },
  };
}

async function rename(ledger: Ledger, category: Category, name: string): Saved {
  checkName(
    ledger,
    ledger.categories.filter(({ id }) => id !== category.id),
    name,
  );
  if (name !== category.name)
    await ledger.db.updateTable('categories').set({ name }).where(live(ledger)).where('id', '=', category.id).execute();
  const summary = ledger.t('ledger.category.renamed', { before: category.name, name });
  return { operation: 'rename_category', summary, data: { category: viewCategory({ ...category, name }) } };
}

async function merge(ledger: Ledger, from: Category, reference: string): Saved {
  const into = findCategory(ledger, 'merge_into', reference, from.kind);
  if (into.id === from.id) throw invalid('merge_into', ledger.t('ledger.category.intoItself'));
  let moved_count = 0;
  for (const table of USERS_OF_CATEGORIES) {
    const move = ledger.db.updateTable(table).set({ category_id: into.id }).where(live(ledger));
    const { numUpdatedRows } = await move.where('category_id', '=', from.id).executeTakeFirstOrThrow();
    if (table === 'transactions') moved_count = Number(numUpdatedRows);
  }
  await mergeBudgets(ledger, from.id, into.id);
  await markDeleted(ledger, 'categories', from.id);
  const summary = ledger.t('ledger.category.merged', { before: from.name, name: into.name, count: moved_count });
  return { operation: 'merge_categories', summary, data: { category: viewCategory(into), moved_count } };
}

async function remove(ledger: Ledger, category: Category): Saved {
  const { db, t } = ledger;
  const { id, name } = category;
  for (const table of USERS_OF_CATEGORIES) {
    const used = await db
      .selectFrom(table)
      .select('id')
      .where(live(ledger))
      .where('category_id', '=', id)
      .limit(1)
      .execute();
    if (used.length > 0)
      throw new Refusal('CONFLICT', t('ledger.category.inUse', { name }), { hint: t('ledger.category.inUseHint') });
  }
  if ((await standingBudgets(ledger)).some(({ category_id }) => category_id === id)) {
    throw new Refusal('CONFLICT', t('ledger.category.hasBudget', { name }), { hint: t('ledger.category.inUseHint') });
  }
  await db
    .updateTable('budgets')
    .set({ removed: 'deleted' })
    .where(live(ledger))
    .where('category_id', '=', id)
    .execute();
  await markDeleted(ledger, 'categories', id);
  return {
    operation: 'delete_category',
    summary: t('ledger.category.deleted', { name }),
    data: { category: viewCategory(category) },
  };
}

/** Adds a category, or renames, merges or deletes the one named in `category`. */
export const saveCategory = defineWrite(categorySchema, (ledger, input) => {
  const { t } = ledger;
  if (!input.category && !input.merge_into && !input.delete) return add(ledger, input);
  const category = findCategory(ledger, 'category', need(ledger, 'category', input.category));
  if (input.kind && input.kind !== category.kind) throw invalid('kind', t('ledger.category.kindFixed'));
  if (!input.merge_into && !input.delete) return rename(ledger, category, need(ledger, 'name', input.name));
  if (input.name && input.name !== category.name) throw invalid('name', t('ledger.leaveOut', { field: 'name' }));
  return input.merge_into ? merge(ledger, category, input.merge_into) : remove(ledger, category);
});
