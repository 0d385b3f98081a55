import { sql } from 'kysely';
import { z } from 'zod';
import { withUser } from '@/db/user-handle';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { foldTight } from '@/lib/text/fold';
import type { ConversationList, ConversationSummary } from '../frames';

export const listSchema = z.strictObject({
  search: z.string().max(200).default(''),
  limit: z.int().min(1).max(100).default(30),
  offset: z.int().min(0).max(1_000_000).default(0),
});

export function summaryOf(row: { id: string; title: string; updated_at: Date }): ConversationSummary {
  return { id: row.id, title: row.title, updated_at: row.updated_at.toISOString() };
}

/** The latest first. `search` looks in titles, messages and replies. */
export async function listConversations(userId: string, raw: unknown, t: Translator): Promise<ConversationList> {
  const { search, limit, offset } = parseInput(listSchema, raw, t);
  const wanted = foldTight(search);
  const matches = sql<boolean>`(strpos(folded, ${wanted}) > 0 or exists (
    select from turns
    where turns.user_id = ${userId} and conversation_id = conversations.id and strpos(turns.folded, ${wanted}) > 0))`;
  const rows = await withUser(userId, ({ db }) =>
    db
      .selectFrom('conversations')
      .select(['id', 'title', 'updated_at'])
      .where('user_id', '=', userId)
      .$if(wanted !== '', (query) => query.where(matches))
      .orderBy('updated_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .offset(offset)
      .execute(),
  );
  return { conversations: rows.slice(0, limit).map(summaryOf), has_more: rows.length > limit };
}
