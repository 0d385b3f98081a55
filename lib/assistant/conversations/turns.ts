import type { ModelMessage } from 'ai';
import { sql } from 'kysely';
import type { UserHandle } from '@/db/user-handle';
import type { Translator } from '@/lib/i18n/translator';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import { undoneAmong } from '@/lib/ledger/changes/list-changes';
import { type Entry, resultsOf } from '../reply/entries';
import { HISTORY_MESSAGES, replyMessages, trimHistory } from '../reply/transcript';
import { isDead } from '../runs/heartbeat';
import { interrupt } from '../runs/interrupt';

export const HISTORY_TURNS = HISTORY_MESSAGES / 2;

export interface TurnRow {
  requestId: string;
  position: number;
  message: string;
  entries: Entry[];
  created_at: Date;
  /** The run that is writing this turn's reply. */
  runId: string | null;
}

/** The latest turns, oldest first. One statement, so that a reply is either in its turn or still running, never both. */
export async function latestTurns(
  handle: UserHandle,
  conversationId: string,
  page: { limit: number; before?: number },
  t: Translator,
): Promise<TurnRow[]> {
  const { rows } = await sql<TurnRow & { dead: boolean | null }>`
    select request_id as "requestId", position, message, entries, created_at, runs.id as "runId", ${isDead()} as dead
    from (
      select * from turns
      where user_id = ${handle.userId} and conversation_id = ${conversationId} and position < ${page.before ?? 2 ** 31 - 1}
      order by position desc limit ${page.limit}
    ) turns
    left join (select * from runs where kind = 'reply' and ended_at is null) runs using (user_id, conversation_id, request_id)
    order by position
  `.execute(handle.db);
  const last = rows.at(-1);
  if (!last?.runId || !last.dead) return rows;
  await interrupt(handle, { id: last.runId, conversationId, requestId: last.requestId }, t);
  return latestTurns(handle, conversationId, page, t);
}

export function undoneChanges(handle: UserHandle, turns: readonly TurnRow[]): Promise<number[]> {
  return undoneAmong(
    handle,
    turns.flatMap((turn) => resultsOf(turn.entries).flatMap((result) => changeIdOf(result) ?? [])),
  );
}

/** Earlier turns for the model, with compact results. It is told which of its writes have been undone since. */
export async function historyOf(handle: UserHandle, turns: readonly TurnRow[]): Promise<ModelMessage[]> {
  const undone = await undoneChanges(handle, turns);
  const marked = (entry: Entry): Entry =>
    entry.type === 'tool_result' && undone.includes(changeIdOf(entry) ?? 0)
      ? { ...entry, _detail: { undone_since: true } }
      : entry;
  return trimHistory(
    turns.flatMap((turn) => [
      [{ role: 'user' as const, content: turn.message }],
      replyMessages(turn.entries.map(marked), 0),
    ]),
  );
}
