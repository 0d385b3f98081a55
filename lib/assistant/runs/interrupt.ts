import type { UserHandle } from '@/db/user-handle';
import type { Translator } from '@/lib/i18n/translator';
import { lockConversation, readTurn, storeReply } from '../conversations/store';
import { type Entry, joined, notRun, unansweredCalls } from '../reply/entries';
import { errorFrame } from '../reply/error-frame';
import { missingReceipts } from '../reply/receipts';
import { framesAfter, markEnded, type RunRow, storeFrames } from './store';

/** A browser may have seen frames that died with their process. The closing ones must come after any of those. */
const CLOSING_ID = 1_000_000;

/** Ends a run whose process died, with what it had stored and a receipt for each write that it had committed. */
export async function interrupt(handle: UserHandle, run: RunRow, t: Translator): Promise<void> {
  await lockConversation(handle, run.conversationId);
  if (!(await markEnded(handle, run.id))) return;
  const turn = await readTurn(handle, run);
  const frames = (await framesAfter(handle, run.id, 0)).flatMap((batch) => batch.frames);
  const before = joined([...turn.entries, ...frames]);
  const receipts = await missingReceipts(handle, run.requestId, before);
  const closing: Entry[] = [
    ...(frames.length > 0 ? [] : [{ type: 'run' as const, runId: run.id, conversationId: run.conversationId }]),
    ...receipts,
    ...unansweredCalls([...before, ...receipts]).map((call) => notRun(call, 'CANCELLED', t)),
    ...before.flatMap((entry) =>
      entry.type === 'subagent' && entry.state === 'running' ? [{ ...entry, state: 'cancelled' as const }] : [],
    ),
    errorFrame({ code: 'INTERRUPTED' }, t),
    { type: 'done' },
  ];
  await storeFrames(handle, run.id, { firstId: CLOSING_ID, frames: closing });
  await storeReply(handle, run, { message: turn.message, entries: joined([...before, ...closing]) });
}
