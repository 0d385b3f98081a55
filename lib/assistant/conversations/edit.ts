import { z } from 'zod';
import { hasUuid } from '@/db/has-id';
import { withUser } from '@/db/user-handle';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import { foldTight } from '@/lib/text/fold';
import type { ConversationSummary } from '../frames';
import { summaryOf } from './list';

export const renameSchema = z.strictObject({ title: z.string().trim().min(1).max(200) });

export function noSuchConversation(t: Translator): Refusal {
  return new Refusal('NOT_FOUND', t('agent.missing.conversation'));
}

export async function renameConversation(
  userId: string,
  id: string,
  raw: unknown,
  t: Translator,
): Promise<ConversationSummary> {
  const { title } = parseInput(renameSchema, raw, t);
  const row = await withUser(userId, ({ db }) =>
    db
      .updateTable('conversations')
      .set({ title, folded: foldTight(title) })
      .where('user_id', '=', userId)
      .where(hasUuid(id))
      .returning(['id', 'title', 'updated_at'])
      .executeTakeFirst(),
  );
  if (!row) throw noSuchConversation(t);
  return summaryOf(row);
}

/** Its turns, runs, frames, sub-agents and approvals go with it, and a reply that is running stops at its next beat. */
export async function deleteConversation(userId: string, id: string, t: Translator): Promise<void> {
  const { numDeletedRows } = await withUser(userId, ({ db }) =>
    db.deleteFrom('conversations').where('user_id', '=', userId).where(hasUuid(id)).executeTakeFirst(),
  );
  if (numDeletedRows === 0n) throw noSuchConversation(t);
}
