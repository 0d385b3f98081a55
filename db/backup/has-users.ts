import type { Kysely } from 'kysely';
import { appliedMigrations } from '../migrate';
import type { Tables } from '../tables';

/** Whether there is anything to lose. The database need not be migrated. */
export async function hasUsers(db: Kysely<Tables>): Promise<boolean> {
  if ((await appliedMigrations(db)).length === 0) return false;
  return (await db.selectFrom('users').select('id').limit(1).execute()).length > 0;
}
