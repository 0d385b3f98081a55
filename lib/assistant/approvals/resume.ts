import { type UserHandle, withUser } from '@/db/user-handle';
import { config } from '@/lib/config/config';
import type { Translator } from '@/lib/i18n/translator';
import { openLedger } from '@/lib/ledger/ledger';
import type { FrameSource } from '../chat/event-stream';
import { spentAllowance } from '../chat/limits';
import { readTurn, storeReply, type Turn, type TurnKey } from '../conversations/store';
import { HISTORY_TURNS, historyOf, latestTurns } from '../conversations/turns';
import { Tally } from '../metrics/tally';
import { joined, type ResultEntry, unansweredCalls } from '../reply/entries';
import { situationOf } from '../reply/instructions';
import type { Reply } from '../reply/reply';
import { LiveRun } from '../runs/live-run';
import { savedRun } from '../runs/saved-run';
import { insertRun, markEnded, storeFrames } from '../runs/store';

async function loadReply(userId: string, key: TurnKey, turn: Turn): Promise<Reply> {
  const tally = new Tally();
  const interpreter = turn.interpreter || !config().hasModel;
  const barred = interpreter ? undefined : await spentAllowance(userId);
  return withUser(userId, async (handle) => {
    const situation = situationOf(await openLedger(handle));
    const turns = await latestTurns(handle, key.conversationId, { limit: HISTORY_TURNS + 1 }, situation.t);
    const history = await historyOf(handle, turns.slice(0, -1));
    const { message, entries: earlier } = turn;
    return {
      ...key,
      session: key.conversationId,
      situation,
      message,
      history,
      earlier,
      receipts: [],
      interpreter,
      barred,
      tally,
    };
  });
}

/**
 * Opens a run with a decision's result, in the transaction that settles it. The model goes on only after the step's last
 * decision. The run of any other ends here, so that decisions sent together never find the chat busy.
 */
export async function resumeReply(
  handle: UserHandle,
  key: TurnKey,
  result: ResultEntry,
  t: Translator,
): Promise<FrameSource> {
  const stored = await readTurn(handle, key);
  const turn = { ...stored, entries: joined([...stored.entries, result]) };
  const othersWait = unansweredCalls(turn.entries).length > 0;
  const run = new LiveRun(handle.userId);
  run.publish({ type: 'run', runId: run.id, conversationId: key.conversationId });
  run.publish(result);
  if (othersWait) run.publish({ type: 'done' });
  await insertRun(handle, 'reply', { id: run.id, ...key });
  await storeFrames(handle, run.id, { firstId: 1, frames: run.frames });
  run.stored = run.frames.length;
  if (!othersWait) return savedRun(run, key, t, () => loadReply(handle.userId, key, turn));

  await markEnded(handle, run.id);
  await storeReply(handle, key, turn);
  return (send, gone) => run.follow(0, send, gone);
}
