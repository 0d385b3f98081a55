import { sql } from 'kysely';
import type { UserHandle } from '@/db/user-handle';
import { foldTight } from '@/lib/text/fold';
import { toStorable } from '@/lib/text/storable';
import { type Entry, textOf } from '../reply/entries';

/** Names a turn of a saved chat. */
export interface TurnKey {
  conversationId: string;
  requestId: string;
}

export interface Turn {
  message: string;
  entries: Entry[];
  interpreter: boolean;
}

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
export async function openConversation({ db, userId }: UserHandle, id: string, message: string): Promise<void> {
  const title = titleOf(message);
  await db
    .insertInto('conversations')
    .values({ user_id: userId, id, title, folded: foldTight(title) })
    .onConflict((conflict) => conflict.columns(['user_id', 'id']).doUpdateSet({ updated_at: sql`now()` }))
    .execute();
}

/** Whatever changes a chat's runs, turns or approvals takes this lock first, so they need no order among themselves. */
export async function lockConversation({ db, userId }: UserHandle, id: string): Promise<void> {
  await db
    .updateTable('conversations')
    .set({ updated_at: sql`now()` })
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .execute();
}

/** A retry takes the place of its first try, at the end of the chat. */
export async function openTurn(
  { db, userId }: UserHandle,
  { conversationId, requestId }: TurnKey,
  { message, interpreter }: Omit<Turn, 'entries'>,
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

export async function readTurn({ db, userId }: UserHandle, key: TurnKey): Promise<Turn> {
  return db
    .selectFrom('turns')
    .select(['message', 'interpreter', sql<Entry[]>`entries`.as('entries')])
    .where('user_id', '=', userId)
    .where('conversation_id', '=', key.conversationId)
    .where('request_id', '=', key.requestId)
    .executeTakeFirstOrThrow();
}

export async function storeReply(
  { db, userId }: UserHandle,
  key: TurnKey,
  turn: Omit<Turn, 'interpreter'>,
): Promise<void> {
  const folded = [turn.message, toStorable(textOf(turn.entries))].map(foldTight).join(' ');
  await db
    .updateTable('turns')
    .set({ entries: JSON.stringify(turn.entries), folded })
    .where('user_id', '=', userId)
    .where('conversation_id', '=', key.conversationId)
    .where('request_id', '=', key.requestId)
    .execute();
}
