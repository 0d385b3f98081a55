import type { Kysely } from 'kysely';
import { config } from '@/lib/config/config';
import { processWide } from '@/lib/config/process-wide';
import { backUp } from './backup/back-up';
import { backupPath } from './backup/backup-folder';
import { type Connection, type ConnectOptions, connect } from './connect';
import { appliedMigrations, migrate, pendingMigrations } from './migrate';
import { migrations } from './migrations';
import type { Tables } from './tables';

const shared = processWide<{ opening?: Promise<Connection> }>('database', () => ({}));

async function open(options: ConnectOptions): Promise<Connection> {
  const connection = await connect(options);
  try {
    const applied = await appliedMigrations(connection.db);
    const [next] = pendingMigrations(applied, migrations);
    if (next) {
      if (applied.length > 0 && !config().DATABASE_URL) await backUp(connection.db, backupPath(`before-${next[0]}`));
      await connection.db.transaction().execute((transaction) => migrate(transaction, migrations));
    }
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** The migrated database, above row-level security. A user's data is reached through `withUser` instead. */
export async function database(options: ConnectOptions = {}): Promise<Kysely<Tables>> {
  shared.opening ??= open(options).catch((error: unknown) => {
    shared.opening = undefined;
    throw error;
  });
  return (await shared.opening).db;
}

export async function closeDatabase(): Promise<void> {
  const connection = await shared.opening?.catch(() => undefined);
  await connection?.close();
  shared.opening = undefined;
}
