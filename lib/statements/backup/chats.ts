import { randomUUID } from 'node:crypto';
import { type Entry, publicJson, textOf } from '@/lib/assistant/reply/entries';
import type { Ledger } from '@/lib/ledger/ledger';
import { batches } from '@/lib/lists/batches';
import { groupBy } from '@/lib/lists/group-by';
import { foldTight } from '@/lib/text/fold';
import type { RecordOf } from './format';

type Chat = RecordOf<'conversations'>;

/** What the user saw and is settled: no reasoning, and nothing that waits for an approval or a running child. */
function settledFrames(entries: Entry[]): unknown {
  const settled = entries.flatMap((entry): Entry[] => {
    if (entry.type === 'approval' || '_repeat' in entry) return [];
    return [entry.type === 'subagent' && entry.state === 'running' ? { ...entry, state: 'cancelled' } : entry];
  });
  return JSON.parse(publicJson(settled));
}

export async function* chatRecords({ db, userId }: Ledger): AsyncGenerator<object[]> {
  const chats = await db
    .selectFrom('conversations')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('updated_at')
    .execute();
  for (const batch of batches(chats, 50)) {
    const turns = await db
      .selectFrom('turns')
      .selectAll()
      .where('user_id', '=', userId)
      .where(
        'conversation_id',
        'in',
        batch.map(({ id }) => id),
      )
      .orderBy('position')
      .execute();
    const byChat = groupBy(turns, (turn) => turn.conversation_id);
    yield batch.map(({ id, title, updated_at }) => ({
      title,
      updated_at,
      turns: (byChat.get(id) ?? []).map(({ message, entries, interpreter, created_at }) => ({
        message,
        frames: settledFrames(entries as Entry[]),
        interpreter,
        created_at,
      })),
    }));
  }
}

/**
 * An old id could name some other row here. So a transaction's id becomes its new one, any other becomes negative,
 * which names nothing, and a change's id goes, since the change log is not restored.
 */
function withNewIds(frames: unknown[], transactionIds: Map<number, number>): string {
  const renew = (id: unknown): unknown => (typeof id === 'number' ? (transactionIds.get(id) ?? -Math.abs(id)) : id);
  return JSON.stringify(frames, function (this: object, key, value: unknown) {
    if (/change_ids?$/.test(key)) return key.endsWith('s') ? [] : undefined;
    if (/^(ids|created_ids|deleted_ids|not_found)$/.test(key) && Array.isArray(value)) return value.map(renew);
    if (!/(^|_)id$/.test(key) || typeof value !== 'number') return value;
    return key === 'id' && 'date' in this && 'type' in this ? renew(value) : -Math.abs(value);
  });
}

export async function restoreChats(
  { db, userId: user_id }: Ledger,
  chats: Chat[],
  transactionIds: Map<number, number>,
): Promise<void> {
  const renamed = chats.map((chat) => ({ ...chat, id: randomUUID() }));
  for (const batch of batches(renamed, 500)) {
    const rows = batch.map(({ id, title, updated_at }) => ({
      user_id,
      id,
      title,
      folded: foldTight(title),
      updated_at: new Date(updated_at),
    }));
    await db.insertInto('conversations').values(rows).execute();
  }
  for (const batch of batches(
    renamed.flatMap(({ id, turns }) => turns.map((turn) => ({ ...turn, id }))),
    200,
  )) {
    const rows = batch.map(({ id, message, frames, interpreter, created_at }) => {
      const shown = frames.map((frame) => (frame.type === 'error' ? { ...frame, retryable: false } : frame)) as Entry[];
      return {
        user_id,
        conversation_id: id,
        request_id: randomUUID(),
        message,
        entries: withNewIds(shown, transactionIds),
        folded: foldTight(`${message} ${textOf(shown)}`),
        interpreter,
        created_at: new Date(created_at),
      };
    });
    await db.insertInto('turns').values(rows).execute();
  }
}
