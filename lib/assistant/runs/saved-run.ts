import { withUser } from '@/db/user-handle';
import { log } from '@/lib/config/log';
import type { Translator } from '@/lib/i18n/translator';
import { holdWrite } from '../approvals/store';
import type { FrameSource } from '../chat/event-stream';
import { settleAccounts } from '../chat/limits';
import { lockConversation, storeReply, type TurnKey } from '../conversations/store';
import { type Entry, joined } from '../reply/entries';
import type { Reply } from '../reply/reply';
import { type Ending, failedEnding, writeReply } from '../reply/write-reply';
import { whileLive } from './heartbeat';
import type { LiveRun } from './live-run';
import { markEnded, storeFrames } from './store';

const DONE: Entry = { type: 'done' };

/** False if the run was ended from outside: its chat was deleted, or it was taken for dead. */
function store(run: LiveRun, key: TurnKey, message: string, { entries, closing, held }: Ending): Promise<boolean> {
  return withUser(run.userId, async (handle) => {
    await lockConversation(handle, key.conversationId);
    if (!(await markEnded(handle, run.id))) return false;
    for (const write of held) await holdWrite(handle, { source: 'assistant', ...key }, write);
    await storeFrames(handle, run.id, {
      firstId: run.stored + 1,
      frames: [...run.frames.slice(run.stored), ...closing, DONE],
    });
    await storeReply(handle, key, { message, entries: joined([...entries, ...closing]) });
    return true;
  });
}

/** The closing frames are published only once stored, so that whoever acts on them finds the chat free. */
async function perform(run: LiveRun, key: TurnKey, t: Translator, load: () => Promise<Reply>): Promise<void> {
  let closing: Entry[] | undefined;
  try {
    const reply = await load();
    const ending = await writeReply(reply, (entry) => run.publish(entry), run.stopped);
    const [stored] = await Promise.all([
      store(run, key, reply.message, ending),
      settleAccounts(run.userId, reply.tally),
    ]);
    if (stored) closing = ending.closing;
  } catch (err) {
    // The run stops beating, so the next to look at it ends it as interrupted.
    log.error({ err }, 'Could not store a reply');
  }
  for (const entry of [...(closing ?? failedEnding(run.frames, { code: 'INTERRUPTED' }, t)), DONE]) run.publish(entry);
}

/** Writes a reply into its chat. The first connection is only one of those who may follow it. */
export function savedRun(run: LiveRun, key: TurnKey, t: Translator, load: () => Promise<Reply>): FrameSource {
  return async (send, gone) => {
    await Promise.all([run.follow(0, send, gone), whileLive(run, () => perform(run, key, t, load))]);
  };
}
