import { type Kysely, type Selectable, sql } from 'kysely';
import { database } from '@/db/database';
import { hasUuid } from '@/db/has-id';
import type { Tables } from '@/db/tables';
import type { Profile } from '@/lib/ledger/profile';
import { toStorable } from '@/lib/text/storable';
import { activeUser } from './active-user';
import { hashSecret, newOwnedSecret, ownerOfSecret } from './secrets';

/** The cookie's life. Its session ends sooner if it goes unused. */
export const SESSION_SECONDS = 365 * 24 * 60 * 60;
const IDLE_SINCE = sql<Date>`now() - interval '30 days'`;

export interface Session {
  id: string;
  user: Profile;
}

export type SessionRow = Pick<Selectable<Tables['sessions']>, 'id' | 'user_agent' | 'last_used_at'>;

/** Returns the cookie's value. Only its hash is kept. */
export async function startSession(db: Kysely<Tables>, userId: string, userAgent: string | null): Promise<string> {
  const secret = newOwnedSecret(userId);
  await db.deleteFrom('sessions').where('user_id', '=', userId).where('last_used_at', '<=', IDLE_SINCE).execute();
  await db
    .insertInto('sessions')
    .values({
      user_id: userId,
      secret_hash: hashSecret(secret),
      user_agent: toStorable(userAgent?.slice(0, 300) ?? ''),
    })
    .execute();
  return secret;
}

/** Asks the database each time, so that an ended session stops at once on every instance. */
export async function findSession(secret = ''): Promise<Session | undefined> {
  const userId = ownerOfSecret(secret);
  if (!userId) return undefined;
  const db = await database();
  const row = await activeUser(db, userId)
    .innerJoin('sessions', 'sessions.user_id', 'users.id')
    .select(['sessions.id as sessionId', sql<boolean>`last_used_at < now() - interval '1 hour'`.as('stale')])
    .where('secret_hash', '=', hashSecret(secret))
    .where('last_used_at', '>', IDLE_SINCE)
    .executeTakeFirst();
  if (!row) return undefined;
  const { sessionId: id, stale, ...user } = row;
  if (stale) {
    const touch = db.updateTable('sessions').set({ last_used_at: sql`now()` });
    await touch.where('user_id', '=', userId).where('id', '=', id).execute();
  }
  return { id, user };
}

export async function listSessions(userId: string): Promise<SessionRow[]> {
  return (await database())
    .selectFrom('sessions')
    .select(['id', 'user_agent', 'last_used_at'])
    .where('user_id', '=', userId)
    .where('last_used_at', '>', IDLE_SINCE)
    .orderBy('last_used_at', 'desc')
    .limit(50)
    .execute();
}

/** Says whether this user had such a session. */
export async function endSession(userId: string, id: string): Promise<boolean> {
  const ended = await (await database())
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where(hasUuid(id))
    .executeTakeFirst();
  return ended.numDeletedRows > 0;
}

export async function endAllSessions(db: Kysely<Tables>, userId: string, except?: string): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('id', 'is distinct from', except ?? null)
    .execute();
}
