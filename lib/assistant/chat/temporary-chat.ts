import { randomUUID } from 'node:crypto';
import { withUser } from '@/db/user-handle';
import { log } from '@/lib/config/log';
import { openLedger } from '@/lib/ledger/ledger';
import { holdWrite } from '../approvals/store';
import { type Entry, keep } from '../reply/entries';
import { trimHistory } from '../reply/transcript';
import { failedEnding, writeReply } from '../reply/write-reply';
import { type Admission, admit } from './admit';
import type { FrameSource } from './event-stream';
import { settleAccounts } from './limits';

/** A chat whose messages are stored nowhere. Its reply ends when its connection does. */
export async function temporaryChat(admission: Admission): Promise<FrameSource> {
  const { userId, input } = admission;
  const { chatId } = input;
  const admitted = await withUser(userId, async (handle) => admit(await openLedger(handle), admission));
  const history = trimHistory((input.history ?? []).map((entry) => (entry.content.trim() ? [entry] : [])));
  const reply = { ...admitted, history, session: chatId ?? randomUUID() };

  return async (send, gone) => {
    const shown: Entry[] = [];
    const show = (entry: Entry): void => {
      keep(shown, entry);
      send(entry);
    };
    let closing: Entry[];
    try {
      const ending = await writeReply(reply, show, gone);
      if (ending.held.length > 0) {
        await withUser(userId, async (handle) => {
          for (const write of ending.held)
            await holdWrite(handle, { source: 'assistant', chatId, requestId: reply.requestId }, write);
        });
      }
      closing = ending.closing;
    } catch (err) {
      log.error({ err }, 'Could not finish a reply');
      closing = failedEnding(shown, { code: 'INTERNAL' }, reply.situation.t);
    }
    await settleAccounts(userId, reply.tally);
    for (const entry of [...closing, { type: 'done' as const }]) send(entry);
  };
}
