import { type Kysely, type Selectable, sql } from 'kysely';
import { z } from 'zod';
import { database } from '@/db/database';
import { hasUuid } from '@/db/has-id';
import type { Tables } from '@/db/tables';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import { hashCode, readableCode } from './secrets';

export const INVITATION_DAYS = 7;
const NOW = sql<Date>`now()`;
const newInvitationSchema = z.strictObject({ note: z.string().trim().max(100).default('') });

export type InvitationRow = Pick<Selectable<Tables['invitations']>, 'id' | 'note' | 'expires_at'>;

/** Returns the code, which admits one person. Only its hash is kept. */
export async function createInvitation(adminId: string, raw: unknown, t: Translator): Promise<string> {
  const { note } = parseInput(newInvitationSchema, raw, t);
  const code = readableCode();
  const db = await database();
  const expires_at = sql<Date>`now() + make_interval(days => ${INVITATION_DAYS})`;
  await db.deleteFrom('invitations').where('expires_at', '<=', NOW).execute();
  await db
    .insertInto('invitations')
    .values({ user_id: adminId, code_hash: hashCode(code), note, expires_at })
    .execute();
  return code;
}

export async function listInvitations(): Promise<InvitationRow[]> {
  return (await database())
    .selectFrom('invitations')
    .select(['id', 'note', 'expires_at'])
    .where('expires_at', '>', NOW)
    .orderBy('created_at', 'desc')
    .execute();
}

export async function revokeInvitation(id: string, t: Translator): Promise<void> {
  const revoked = await (await database()).deleteFrom('invitations').where(hasUuid(id)).executeTakeFirst();
  if (!revoked.numDeletedRows) throw new Refusal('NOT_FOUND', t('auth.admin.invitationGone'));
}

/** Uses up a code, or a whole link pasted in its place. If the transaction fails, the invitation stands. */
export async function redeemInvitation(db: Kysely<Tables>, typed: string): Promise<boolean> {
  const code = URL.parse(typed.trim())?.searchParams.get('invitation') ?? typed;
  const redeemed = await db
    .deleteFrom('invitations')
    .where('code_hash', '=', hashCode(code))
    .where('expires_at', '>', NOW)
    .executeTakeFirst();
  return redeemed.numDeletedRows > 0;
}
