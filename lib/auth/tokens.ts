import { type Selectable, sql } from 'kysely';
import { z } from 'zod';
import { database } from '@/db/database';
import { hasUuid } from '@/db/has-id';
import type { Tables } from '@/db/tables';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import type { Profile } from '@/lib/ledger/profile';
import { activeUser } from './active-user';
import { hashSecret, newOwnedSecret, ownerOfSecret } from './secrets';

/** Lets people and secret scanners tell what a leaked token is. */
const PREFIX = 'daftar_';
const MAX_TOKENS = 100;
const SHOWN = ['id', 'name', 'scope', 'created_at', 'last_used_at', 'expires_at'] as const;

export const newTokenSchema = z.strictObject({
  name: z.string().trim().min(1).max(100),
  scope: z.enum(['read', 'write']),
  expires_in_days: z.int().min(1).max(3650).optional(),
});

export type Scope = z.infer<typeof newTokenSchema>['scope'];
export type TokenRow = Pick<Selectable<Tables['api_tokens']>, (typeof SHOWN)[number]>;

/** The only time that the token itself is known: just its hash is kept. */
export async function createToken(userId: string, raw: unknown, t: Translator): Promise<TokenRow & { token: string }> {
  const { name, scope, expires_in_days } = parseInput(newTokenSchema, raw, t);
  if ((await listTokens(userId)).length >= MAX_TOKENS) {
    throw new Refusal('CONFLICT', t('auth.tokens.tooMany', { limit: MAX_TOKENS }));
  }
  const secret = newOwnedSecret(userId);
  const expires_at = expires_in_days ? sql<Date>`now() + make_interval(days => ${expires_in_days})` : null;
  const row = await (await database())
    .insertInto('api_tokens')
    .values({ user_id: userId, secret_hash: hashSecret(secret), name, scope, expires_at })
    .returning(SHOWN)
    .executeTakeFirstOrThrow();
  return { token: PREFIX + secret, ...row };
}

export async function listTokens(userId: string): Promise<TokenRow[]> {
  const db = await database();
  return db
    .selectFrom('api_tokens')
    .select(SHOWN)
    .where('user_id', '=', userId)
    .orderBy('created_at', 'desc')
    .execute();
}

export async function revokeToken(userId: string, id: string, t: Translator): Promise<void> {
  const db = await database();
  const revoked = await db.deleteFrom('api_tokens').where('user_id', '=', userId).where(hasUuid(id)).executeTakeFirst();
  if (!revoked.numDeletedRows) throw new Refusal('NOT_FOUND', t('auth.tokens.notFound'));
}

export async function findToken(token: string): Promise<{ user: Profile; name: string; scope: Scope } | undefined> {
  const secret = token.startsWith(PREFIX) ? token.slice(PREFIX.length) : '';
  const userId = ownerOfSecret(secret);
  if (!userId) return undefined;
  const db = await database();
  const row = await activeUser(db, userId)
    .innerJoin('api_tokens', 'api_tokens.user_id', 'users.id')
    .select(['api_tokens.id as tokenId', 'api_tokens.name as tokenName', 'scope'])
    .select(sql<boolean | null>`last_used_at > now() - interval '1 hour'`.as('fresh'))
    .where('secret_hash', '=', hashSecret(secret))
    .where(sql<boolean>`coalesce(expires_at > now(), true)`)
    .executeTakeFirst();
  if (!row) return undefined;
  const { tokenId, tokenName: name, scope, fresh, ...user } = row;
  if (!fresh) {
    const touch = db.updateTable('api_tokens').set({ last_used_at: sql`now()` });
    await touch.where('user_id', '=', userId).where('id', '=', tokenId).execute();
  }
  return { user, name, scope };
}
