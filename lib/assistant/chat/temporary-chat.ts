import { randomUUID } from 'node:crypto';
import { withUser } from '@/db/user-handle';
import { log } from '@/lib/config/log';
import { openLedger } from '@/lib/ledger/ledger';
import { declinePending, holdWrite } from '../approvals/store';
import { trimHistory } from '../reply/transcript';
import { failedEnding, writeReply } from '../reply/write-reply';
import { type Admission, admit } from './admit';
import type { FrameSource } from './event-stream';
import { settleAccounts } from './limits';

/** A chat whose messages are stored nowhere. Its reply ends when its connection does. */
export async function temporaryChat(admission: Admission): Promise<FrameSource> {
  const { userId, input } = admission;
  const { chatId } = input;
  const admitted = await withUser(userId, async (handle) => {
    const ledger = await openLedger(handle);
    if (chatId || input.requestId) await declinePending(ledger, { chatId, requestId: input.requestId });
    return admit(ledger, admission);
  });
  const history = trimHistory((input.history ?? []).map((entry) => (entry.content.trim() ? [entry] : [])));
  const reply = { ...admitted, history, session: chatId ?? randomUUID() };

  return async (send, gone) => {
    const { entries, held, ...ending } = await writeReply(reply, send, gone);
    let { closing } = ending;
    try {
      if (held.length > 0) {
        await withUser(userId, async (handle) => {
          for (const write of held)
            await holdWrite(handle, { source: 'assistant', chatId, requestId: reply.requestId }, write);
        });
      }
    } catch (err) {
      log.error({ err }, 'Could not store an approval');
      closing = failedEnding(entries, { code: 'INTERNAL' }, reply.situation.t);
    }
    await settleAccounts(userId, reply.tally);
    for (const entry of [...closing, { type: 'done' as const }]) send(entry);
  };
}
