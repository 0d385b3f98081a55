import { z } from 'zod';
import { hasId } from '@/db/has-id';
import type { ChangeSource } from '@/db/tables/ledger';
import { fields, notFound } from '../fields';
import type { Ledger } from '../ledger';
import { defineRead, type OperationName } from '../operation';
import { type ChangedRow, changedRows } from './describe-change';

export const PREVIEW_ROWS = 100;

export interface ChangePreview {
  operation: OperationName;
  /** Such as "Add 3 transactions". */
  label: string;
  row_count: number;
  /** The first rows only, when there are many. */
  rows: ChangedRow[];
}

export interface ChangeView extends ChangePreview {
  change_id: number;
  source: ChangeSource;
  created_at: string;
  undone: boolean;
}

export function labelOf({ t }: Ledger, operation: string, count: number): string {
  return t(`ledger.operations.${operation as OperationName}`, { count });
}

const schema = z.strictObject({
  before: fields.id.optional().describe('Only changes with a lower id'),
  limit: z.int().min(1).max(100).default(25),
  rows: z.int().min(0).max(PREVIEW_ROWS).default(3).describe('How many rows of each change to show'),
});

async function viewChanges(
  ledger: Ledger,
  { before, limit, rows }: z.output<typeof schema>,
  id?: number,
): Promise<ChangeView[]> {
  const changes = await ledger.db
    .selectFrom('changes')
    .select(['id', 'operation', 'source', 'row_count', 'undone_by', 'created_at'])
    .where('user_id', '=', ledger.userId)
    .where((is) => (id === undefined ? is('row_count', '>', 0) : hasId([id])))
    .$if(before !== undefined, (query) => query.where('id', '<', Math.max(0, Math.min(before ?? 0, 2 ** 31 - 1))))
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  const shown = await changedRows(
    ledger,
    changes.map((change) => change.id),
    rows,
  );
  return changes.map(({ id: change_id, operation, source, row_count, undone_by, created_at }) => ({
    change_id,
    operation: operation as OperationName,
    label: labelOf(ledger, operation, row_count),
    source,
    row_count,
    created_at: created_at.toISOString(),
    undone: undone_by !== null,
    rows: shown.get(change_id) ?? [],
  }));
}

/** The latest first. `next_before` fetches the page after. */
export const listChanges = defineRead(schema, async (ledger, input) => {
  const found = await viewChanges(ledger, { ...input, limit: input.limit + 1 });
  const changes = found.slice(0, input.limit);
  const next_before = found.length > input.limit ? (changes.at(-1)?.change_id ?? null) : null;
  return { summary: ledger.t('ledger.change.count', { count: changes.length }), data: { changes, next_before } };
});

export const getChange = defineRead(z.strictObject({ change_id: fields.id }), async (ledger, { change_id }) => {
  const [change] = await viewChanges(ledger, { limit: 1, rows: PREVIEW_ROWS }, change_id);
  if (!change) throw notFound(ledger);
  return { summary: change.label, data: change };
});

/** Those of the given changes that stand undone. */
export async function undoneAmong(
  { db, userId }: Pick<Ledger, 'db' | 'userId'>,
  changeIds: readonly number[],
): Promise<number[]> {
  if (changeIds.length === 0) return [];
  const query = db.selectFrom('changes').select('id').where('user_id', '=', userId).where(hasId(changeIds));
  return (await query.where('undone_by', 'is not', null).execute()).map(({ id }) => id);
}
