import { sql, type Transaction } from 'kysely';
import { database } from './database';
import type { Tables } from './tables';

/** An open database transaction that row-level security confines to one user. */
export interface UserHandle {
  db: Transaction<Tables>;
  userId: string;
}

/** Confines the rest of a transaction to one user. Both settings end with it, so a pooler cannot pass them on. */
async function bindUser(db: Transaction<Tables>, userId: string): Promise<UserHandle> {
  await sql`select set_config('daftar.user_id', ${userId}, true), set_config('role', 'pg_database_owner', true)`.execute(
    db,
  );
  return { db, userId };
}

/**
 * With `snapshot`, the work may only read, and all its queries see one moment. The embedded database has one
 * connection, so `work` must not call `database()`, another `withUser` or a model.
 */
export async function withUser<Result>(
  userId: string,
  work: (handle: UserHandle) => Promise<Result>,
  { snapshot = false } = {},
): Promise<Result> {
  const plain = (await database()).transaction();
  const transaction = snapshot ? plain.setIsolationLevel('repeatable read').setAccessMode('read only') : plain;
  return transaction.execute(async (db) => work(await bindUser(db, userId)));
}
