import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { hasId } from '@/db/has-id';
import { formatList } from '@/lib/i18n/formatters';
import { Refusal } from '@/lib/input/refusal';
import { fields, notFound } from '../fields';
import type { Ledger } from '../ledger';
import { defineWrite, type WriteOutcome } from '../operation';
import { type LoggedTable, tablesOf } from './describe-change';
import { isWhole } from './is-whole';
import { labelOf } from './list-changes';

export interface Undone {
  undone_change_ids: number[];
}

const THIS_CHANGE = sql<number>`current_setting('daftar.change_id')::integer`;

/** Puts one table's rows back as they were, but only those still as the change left them. Returns how many. */
async function revert({ db, userId }: Ledger, table: LoggedTable, changeId: number): Promise<number> {
  const logged = sql`c.user_id = ${userId} and c.change_id = ${changeId} and c.table_name = ${table}`;
  const keys = await sql<{ key: string }>`
    select jsonb_object_keys(after - 'id') as key from (select after from change_rows c where ${logged} limit 1) as one
  `.execute(db);
  const columns = sql.join(keys.rows.map(({ key }) => sql.id(key)));
  // A recurring item moves on by itself. That is no edit, and is kept unless the change itself set the date.
  const own = sql`case when c.before is null or c.before->'next_date' = c.after->'next_date' then 'next_date' else '' end`;
  const { numAffectedRows } = await sql`
    update ${sql.table(table)} as t
    set (${columns}) = (select ${columns} from jsonb_populate_record(t, coalesce(c.before - ${own}, '{"removed": "undone"}')))
    from change_rows c
    where ${logged} and t.user_id = ${userId} and t.id = c.row_id and to_jsonb(t) @> (c.after - ${own})
  `.execute(db);
  return Number(numAffectedRows);
}

/** Undoing an undo puts back what it had undone, and so on down the chain. */
async function mark(ledger: Ledger, ids: number[], by: RawBuilder<number> | number | null): Promise<void> {
  const query = ledger.db.updateTable('changes').set({ undone_by: by }).where('user_id', '=', ledger.userId);
  for (const { id, undoes } of await query.where(hasId(ids)).returning(['id', 'undoes']).execute()) {
    if (undoes.length > 0) await mark(ledger, undoes, by === null ? id : null);
  }
}

async function undo(ledger: Ledger, which: RawBuilder<boolean>, limit = 1): Promise<WriteOutcome<Undone>> {
  const { db, t, profile } = ledger;
  const found = await db
    .selectFrom('changes')
    .select(['id', 'operation', 'row_count', 'undone_by', 'undoes'])
    .where('user_id', '=', ledger.userId)
    .where('id', '<', THIS_CHANGE)
    .where(which)
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  if (found.length === 0) throw notFound(ledger);
  // A write and its undo in one request cancel out. Undoing the undo would bring the write back.
  const among = new Set(found.map(({ id }) => id));
  const changes = found.filter(({ undone_by, undoes }) => undone_by === null && !undoes.some((id) => among.has(id)));
  if (changes.length === 0) throw new Refusal('CONFLICT', t('ledger.change.alreadyUndone'));

  const hint = t('ledger.change.conflictHint');
  const touched = new Set<LoggedTable>();
  for (const { id, row_count } of changes) {
    let reverted = 0;
    for (const table of await tablesOf(ledger, [id])) {
      reverted += await revert(ledger, table, id);
      touched.add(table);
    }
    if (reverted !== row_count) throw new Refusal('CONFLICT', t('ledger.change.changedSince'), { hint });
    await mark(ledger, [id], THIS_CHANGE);
  }
  if (!(await isWhole(ledger, touched))) throw new Refusal('CONFLICT', t('ledger.change.reliedOn'), { hint });

  const ids = changes.map(({ id }) => id);
  const labels = changes.map(({ operation, row_count }) => labelOf(ledger, operation, row_count));
  const summary = t('ledger.change.undone', { what: formatList(labels.reverse(), profile) });
  return { operation: 'undo', undoes: ids, summary, data: { undone_change_ids: ids } };
}

const LATEST = sql<boolean>`undone_by is null and row_count > 0 and operation <> 'undo' and source <> 'recurring'`;

/** Takes back one change, or with no id the user's latest. An undo is a change too, and can be undone. */
export const undoChange = defineWrite(z.strictObject({ change_id: fields.id.optional() }), (ledger, { change_id }) =>
  undo(ledger, change_id === undefined ? LATEST : hasId([change_id])),
);

/** Takes back all that was written under one request id, as one change. */
export const undoRequest = defineWrite(z.strictObject({ request_id: z.string().max(200) }), (ledger, { request_id }) =>
  undo(ledger, sql<boolean>`request_id = ${request_id}`, 10_000),
);
