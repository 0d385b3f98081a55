import type { Kysely, SelectQueryBuilder } from 'kysely';
import type { Tables } from '@/db/tables';
import { PROFILE_COLUMNS, type Profile } from '@/lib/ledger/profile';

/** Selects a user's profile unless they are suspended. Join the session or token that must prove who they are. */
export function activeUser(
  db: Kysely<Tables>,
  userId: string,
): SelectQueryBuilder<Tables, 'users' | 'credentials', Profile> {
  return db
    .selectFrom('users')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .select(PROFILE_COLUMNS.map((column) => `users.${column}` as const))
    .where('users.id', '=', userId)
    .where('suspended_at', 'is', null);
}
