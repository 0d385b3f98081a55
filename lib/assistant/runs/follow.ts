import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { hasUuid } from '@/db/has-id';
import { type UserHandle, withUser } from '@/db/user-handle';
import { log } from '@/lib/config/log';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import type { FrameSource } from '../chat/event-stream';
import { errorFrame } from '../reply/error-frame';
import { BEAT_MS, isDead, liveRun } from './heartbeat';
import { interrupt } from './interrupt';
import { type FrameBatch, framesAfter } from './store';

/** Whether a saved reply is still being written, which a dead one is not. Undefined if this user has no such run. */
export async function isRunning(handle: UserHandle, id: string, t: Translator): Promise<boolean | undefined> {
  const run = await handle.db
    .selectFrom('runs')
    .select([
      'id',
      sql<string>`conversation_id`.as('conversationId'),
      'request_id as requestId',
      'ended_at',
      isDead().as('dead'),
    ])
    .where('user_id', '=', handle.userId)
    .where('kind', '=', 'reply')
    .where(hasUuid(id))
    .executeTakeFirst();
  if (run?.dead) await interrupt(handle, run, t);
  return run && !run.dead && !run.ended_at;
}

function look(
  userId: string,
  id: string,
  lastId: number,
  t: Translator,
): Promise<{ running?: boolean; batches: FrameBatch[] }> {
  return withUser(userId, async (handle) => {
    // Asked first, so that a run which has ended has all its frames stored.
    const running = await isRunning(handle, id, t);
    return { running, batches: running === undefined ? [] : await framesAfter(handle, id, lastId) };
  });
}

/** A saved reply's frames after `lastId`: from memory if this process is writing it, and otherwise from the database. */
export async function followRun(userId: string, id: string, lastId: number, t: Translator): Promise<FrameSource> {
  const live = liveRun(userId, id);
  if (live?.frames[0]?.type === 'run') return (send, gone) => live.follow(lastId, send, gone);

  let seen = await look(userId, id, lastId, t);
  if (seen.running === undefined) throw new Refusal('NOT_FOUND', t('agent.missing.reply'));
  return async (send, gone) => {
    let sent = lastId;
    try {
      while (!gone.aborted) {
        for (const { firstId, frames } of seen.batches) {
          for (const [index, frame] of frames.entries()) {
            if (firstId + index > sent) send(frame, firstId + index);
            if (frame.type === 'done') return;
          }
          sent = firstId + frames.length - 1;
        }
        if (!seen.running) break;
        await sleep(BEAT_MS / 2);
        seen = await look(userId, id, sent, t);
      }
    } catch (err) {
      log.error({ err }, 'Could not follow a reply');
      send(errorFrame({ code: 'INTERNAL' }, t));
    }
    send({ type: 'done' });
  };
}
