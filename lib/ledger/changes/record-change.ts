import { sql, type Transaction } from 'kysely';
import type { Tables } from '@/db/tables';
import type { ChangeSource } from '@/db/tables/ledger';
import type { Ledger } from '../ledger';
import type { OperationName, Outcome, WriteOutcome } from '../operation';

export interface Committed<Data> extends Outcome<Data & { change_id: number }> {
  operation: OperationName;
  rowCount: number;
}

export interface ChangeOrigin {
  source: ChangeSource;
  /** Kept with the result, so that the same call under the same request can be answered without running again. */
  call?: { requestId: string; key: string; name: string; arguments: unknown };
}

/** Keeps writes that cannot be undone out of the log: a new ledger's starters, a restore, a schedule's progress. */
export async function unlogged<Result>(db: Transaction<Tables>, work: () => Promise<Result>): Promise<Result> {
  await sql`select set_config('daftar.change_id', 'none', true)`.execute(db);
  const result = await work();
  await sql`select set_config('daftar.change_id', '', true)`.execute(db);
  return result;
}

/** Opens a change, under which triggers log each row that `work` writes. The ledger must be locked. */
export async function recordChange<Data extends object>(
  { db, userId }: Ledger,
  { source, call }: ChangeOrigin,
  work: () => Promise<WriteOutcome<Data>>,
): Promise<Committed<Data>> {
  const { id } = await db
    .insertInto('changes')
    .values({ user_id: userId, operation: '', source, request_id: call?.requestId, call_key: call?.key })
    .returning(['id', sql`set_config('daftar.change_id', id::text, true)`.as('opened')])
    .executeTakeFirstOrThrow();
  const { operation, undoes, summary, data: own } = await work();
  const data = { ...own, change_id: id };
  const { row_count } = await db
    .updateTable('changes')
    .set({
      operation,
      undoes,
      result: call && JSON.stringify({ name: call.name, arguments: call.arguments, summary, data }),
      row_count: sql`(select count(*) from change_rows where user_id = ${userId} and change_id = ${id})`,
    })
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .returning(['row_count', sql`set_config('daftar.change_id', '', true)`.as('closed')])
    .executeTakeFirstOrThrow();
  return { summary, data, operation, rowCount: row_count };
}
