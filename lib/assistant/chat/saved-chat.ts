import { sql } from 'kysely';
import { type UserHandle, withUser } from '@/db/user-handle';
import { Refusal } from '@/lib/input/refusal';
import { openLedger } from '@/lib/ledger/ledger';
import { foldTight } from '@/lib/text/fold';
import { declinePending } from '../approvals/store';
import { HISTORY_TURNS, historyOf, latestTurns } from '../conversations/turns';
import type { Reply } from '../reply/reply';
import { followRun } from '../runs/follow';
import { LiveRun } from '../runs/live-run';
import { savedRun } from '../runs/saved-run';
import { insertRun } from '../runs/store';
import { type Admission, admit } from './admit';
import type { FrameSource } from './event-stream';

const TITLE_CHARACTERS = 60;

function titleOf(message: string): string {
  const characters = [...message.trim().replace(/\s+/g, ' ')];
  if (characters.length <= TITLE_CHARACTERS) return characters.join('');
  return `${characters
    .slice(0, TITLE_CHARACTERS)
    .join('')
    .replace(/ \S{0,15}$/, '')}…`;
}

/** Makes the chat if this user has none of that id, and locks it either way. */
async function openConversation({ db, userId }: UserHandle, id: string, message: string): Promise<void> {
  const title = titleOf(message);
  await db
    .insertInto('conversations')
    .values({ user_id: userId, id, title, folded: foldTight(title) })
    .onConflict((conflict) => conflict.columns(['user_id', 'id']).doUpdateSet({ updated_at: sql`now()` }))
    .execute();
}

/** A retry takes the place of its first try, at the end of the chat. */
async function openTurn(
  { db, userId }: UserHandle,
  conversationId: string,
  { requestId, message, interpreter }: Reply,
): Promise<void> {
  const fresh = { entries: '[]', folded: foldTight(message), interpreter };
  await db
    .insertInto('turns')
    .values({ user_id: userId, conversation_id: conversationId, request_id: requestId, message, ...fresh })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'conversation_id', 'request_id']).doUpdateSet({ ...fresh, position: sql`default` }),
    )
    .execute();
}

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
    await openTurn(ledger, conversationId, reply);
    await insertRun(ledger, 'reply', { id: run.id, conversationId, requestId });
    run.publish({ type: 'run', runId: run.id, conversationId });
    return () => savedRun(run, { conversationId, requestId }, ledger.t, async () => reply);
  });
  return start();
}
