import { z } from 'zod';
import { hasUuid } from '@/db/has-id';
import { type UserHandle, withUser } from '@/db/user-handle';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { pendingIds } from '../approvals/store';
import type { ConversationPage, Frame, StoredMessage } from '../frames';
import { type Entry, notRun, publicJson, textOf } from '../reply/entries';
import { noSuchConversation } from './edit';
import { summaryOf } from './list';
import { latestTurns, type TurnRow, undoneChanges } from './turns';

export const pageSchema = z.strictObject({
  limit: z.int().min(1).max(200).default(50),
  before: z
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .optional(),
});

function messagesOf(turn: TurnRow, entries: Entry[]): StoredMessage[] {
  const shared = { request_id: turn.requestId, created_at: turn.created_at.toISOString() };
  const frames: Frame[] = JSON.parse(publicJson(entries));
  return [
    { id: `${turn.position}-user`, role: 'user', content: turn.message, frames: [], ...shared },
    { id: `${turn.position}-assistant`, role: 'assistant', content: textOf(entries), frames, ...shared },
  ];
}

/** An approval that was never decided has been declined by a later message or, in the chat's last turn, has expired. */
async function settled(handle: UserHandle, turn: TurnRow, isLast: boolean, t: Translator): Promise<Entry[]> {
  // Approvals that a running reply has settled are settled by its frames.
  if (turn.runId) return turn.entries;
  const waiting = turn.entries.flatMap((entry) => (entry.type === 'approval' ? [entry.approvalId] : []));
  const pending = isLast && waiting.length > 0 ? await pendingIds(handle, waiting) : [];
  return turn.entries.map((entry) =>
    entry.type === 'approval' && !pending.includes(entry.approvalId)
      ? notRun(entry, isLast ? 'EXPIRED' : 'DECLINED', t)
      : entry,
  );
}

/** One page of a chat, whose cost does not depend on the chat's length. A page never parts a message from its reply. */
export async function readConversation(
  userId: string,
  id: string,
  raw: unknown,
  t: Translator,
): Promise<ConversationPage> {
  const { limit, before } = parseInput(pageSchema, raw, t);
  const wanted = Math.ceil(limit / 2);
  return withUser(userId, async (handle) => {
    const conversation = await handle.db
      .selectFrom('conversations')
      .select(['id', 'title', 'updated_at'])
      .where('user_id', '=', userId)
      .where(hasUuid(id))
      .executeTakeFirstOrThrow(() => noSuchConversation(t));
    const found = await latestTurns(handle, id, { limit: wanted + 1, before }, t);
    const turns = found.slice(-wanted);
    const last = turns.at(-1);
    const messages: StoredMessage[] = [];
    for (const turn of turns)
      messages.push(...messagesOf(turn, await settled(handle, turn, !before && turn === last, t)));
    return {
      ...summaryOf(conversation),
      messages,
      next_before: found.length > wanted ? (turns[0]?.position ?? null) : null,
      run: last?.runId ? { id: last.runId } : null,
      undone_change_ids: await undoneChanges(handle, turns),
    };
  });
}
