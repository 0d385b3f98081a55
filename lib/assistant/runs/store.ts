import { sql } from 'kysely';
import type { UserHandle } from '@/db/user-handle';
import type { TurnKey } from '../conversations/store';
import type { Entry } from '../reply/entries';

export interface RunRow extends TurnKey {
  id: string;
}

export interface FrameBatch {
  firstId: number;
  frames: readonly Entry[];
}

export async function insertRun(
  { db, userId }: UserHandle,
  kind: 'reply' | 'subagent',
  run: { id: string; conversationId?: string; requestId: string },
): Promise<void> {
  await db
    .insertInto('runs')
    .values({ user_id: userId, id: run.id, kind, conversation_id: run.conversationId, request_id: run.requestId })
    .execute();
}

/** False if the run had ended already, or has gone with its chat. */
export async function markEnded({ db, userId }: UserHandle, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('runs')
    .set({ ended_at: sql`now()` })
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function storeFrames({ db, userId }: UserHandle, runId: string, batch: FrameBatch): Promise<void> {
  const content = { last_id: batch.firstId + batch.frames.length - 1, entries: JSON.stringify(batch.frames) };
  await db
    .insertInto('run_frames')
    .values({ user_id: userId, run_id: runId, first_id: batch.firstId, ...content })
    .onConflict((conflict) => conflict.columns(['user_id', 'run_id', 'first_id']).doUpdateSet(content))
    .execute();
}

export async function framesAfter({ db, userId }: UserHandle, runId: string, lastId: number): Promise<FrameBatch[]> {
  return db
    .selectFrom('run_frames')
    .select(['first_id as firstId', sql<Entry[]>`entries`.as('frames')])
    .where('user_id', '=', userId)
    .where('run_id', '=', runId)
    .where('last_id', '>', lastId)
    .orderBy('first_id')
    .execute();
}
