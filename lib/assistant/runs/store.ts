import { sql } from 'kysely';
import type { UserHandle } from '@/db/user-handle';
import { foldTight } from '@/lib/text/fold';
import { toStorable } from '@/lib/text/storable';
import { type Entry, textOf } from '../reply/entries';

/** Names a turn of a saved chat. */
export interface TurnKey {
  conversationId: string;
  requestId: string;
}

export interface RunRow extends TurnKey {
  id: string;
}

export interface FrameBatch {
  firstId: number;
  frames: readonly Entry[];
}

/** Whatever changes a chat's runs, turns or approvals takes this lock first, so they need no order among themselves. */
export async function lockConversation({ db, userId }: UserHandle, id: string): Promise<void> {
  await db
    .updateTable('conversations')
    .set({ updated_at: sql`now()` })
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .execute();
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

export interface Turn {
  message: string;
  entries: Entry[];
  interpreter: boolean;
}

export async function readTurn({ db, userId }: UserHandle, key: TurnKey): Promise<Turn> {
  return db
    .selectFrom('turns')
    .select(['message', 'interpreter', sql<Entry[]>`entries`.as('entries')])
    .where('user_id', '=', userId)
    .where('conversation_id', '=', key.conversationId)
    .where('request_id', '=', key.requestId)
    .executeTakeFirstOrThrow();
}

export async function storeReply(
  { db, userId }: UserHandle,
  key: TurnKey,
  turn: Omit<Turn, 'interpreter'>,
): Promise<void> {
  const folded = [turn.message, toStorable(textOf(turn.entries))].map(foldTight).join(' ');
  await db
    .updateTable('turns')
    .set({ entries: JSON.stringify(turn.entries), folded })
    .where('user_id', '=', userId)
    .where('conversation_id', '=', key.conversationId)
    .where('request_id', '=', key.requestId)
    .execute();
}
