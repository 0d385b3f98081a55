import { withUser } from '@/db/user-handle';
import { Refusal } from '@/lib/input/refusal';
import { openLedger } from '@/lib/ledger/ledger';
import { declinePending } from '../approvals/store';
import { openConversation, openTurn } from '../conversations/store';
import { HISTORY_TURNS, historyOf, latestTurns } from '../conversations/turns';
import { followRun } from '../runs/follow';
import { LiveRun } from '../runs/live-run';
import { savedRun } from '../runs/saved-run';
import { insertRun } from '../runs/store';
import { type Admission, admit } from './admit';
import type { FrameSource } from './event-stream';

/** A chat kept in the database. Its reply goes on whether or not anybody is listening. */
export async function savedChat(admission: Admission, conversationId: string): Promise<FrameSource> {
  const { userId, input } = admission;
  const run = new LiveRun(userId);
  const start = await withUser(userId, async (handle): Promise<() => FrameSource | Promise<FrameSource>> => {
    const ledger = await openLedger(handle);
    await openConversation(ledger, conversationId, input.message);
    const turns = await latestTurns(ledger, conversationId, { limit: HISTORY_TURNS + 1 }, ledger.t);
    const admitted = await admit(ledger, admission);
    const { requestId } = admitted;
    const { runId, entries = [], requestId: lastRequestId } = turns.at(-1) ?? {};
    // A browser that lost its connection before the first frame can only ask again.
    if (runId && lastRequestId === requestId) return () => followRun(userId, runId, 0, ledger.t);
    if (runId) throw new Refusal('CONFLICT', ledger.t('agent.request.busy'), { data: { run_id: runId } });

    const history = await historyOf(
      ledger,
      turns.filter((turn) => turn.requestId !== requestId),
    );
    const reply = { ...admitted, history, conversationId, session: conversationId };
    if (entries.some((entry) => entry.type === 'approval')) await declinePending(ledger, { conversationId });
    const key = { conversationId, requestId };
    await openTurn(ledger, key, reply);
    await insertRun(ledger, 'reply', { id: run.id, ...key });
    run.publish({ type: 'run', runId: run.id, conversationId });
    return () => savedRun(run, key, ledger.t, async () => reply);
  });
  return start();
}
