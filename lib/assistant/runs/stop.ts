import { setTimeout as sleep } from 'node:timers/promises';
import { hasUuid } from '@/db/has-id';
import { withUser } from '@/db/user-handle';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { isRunning } from './follow';
import { BEAT_MS, DEAD_AFTER_MS, liveRun } from './heartbeat';

/** Another process hears of it at its next beat. Stopping what has ended does nothing. */
export async function askToStop(userId: string, kind: 'reply' | 'subagent', id: string, t: Translator): Promise<void> {
  const run = await withUser(userId, ({ db }) =>
    db
      .updateTable('runs')
      .set({ stop_asked: true })
      .where('user_id', '=', userId)
      .where('kind', '=', kind)
      .where(hasUuid(id))
      .returning('id')
      .executeTakeFirst(),
  );
  if (!run) throw new Refusal('NOT_FOUND', t(`agent.missing.${kind}`));
  liveRun(userId, run.id)?.stop();
}

/** Returns once the reply has ended, so that the chat's next message finds it free. */
export async function stopReply(userId: string, id: string, t: Translator): Promise<void> {
  await askToStop(userId, 'reply', id, t);
  const deadline = Date.now() + DEAD_AFTER_MS + 2 * BEAT_MS;
  for (let wait = 10; Date.now() < deadline; wait = Math.min(2 * wait, BEAT_MS / 2)) {
    await sleep(wait);
    if (!(await withUser(userId, (handle) => isRunning(handle, id, t)))) return;
  }
}
