import { type Kysely, sql } from 'kysely';
import type { z } from 'zod';
import { readKeptSecret } from '@/lib/config/auth-secret';
import { config } from '@/lib/config/config';
import { SetupError } from '@/lib/config/setup-error';
import { appliedMigrations } from '../migrate';
import { type header, type heading, writeBackupFile } from './backup-file';
import { ownSequences, ownTables, type TableShape } from './catalog';

const line = (value: z.infer<typeof header | typeof heading>): string => `${JSON.stringify(value)}\n`;

async function* rowsOf<Tables>(db: Kysely<Tables>, { name, columns }: TableShape): AsyncGenerator<string[]> {
  const values = sql.join(columns.map((column) => sql`${sql.id(column.name)}::text`));
  await sql`declare backup no scroll cursor for select to_json(array[${values}])::text as row from ${sql.id(name)}`.execute(
    db,
  );
  while (true) {
    const { rows } = await sql<{ row: string }>`fetch 1000 from backup`.execute(db);
    if (rows.length === 0) break;
    yield rows.map(({ row }) => `${row}\n`);
  }
  await sql`close backup`.execute(db);
}

/** Saves every table as the open transaction sees it, and gives the number of rows. */
export async function saveTo<Tables>(transaction: Kysely<Tables>, file: string): Promise<number> {
  // With row security off, a role that cannot see every row gets an error, not a partial backup.
  await sql`set local row_security = off; set local datestyle = iso`.execute(transaction);
  const migrations = await appliedMigrations(transaction);
  if (migrations.length === 0) throw new SetupError('There is nothing to back up: this database holds no Daftar data.');

  let count = 0;
  async function* text(): AsyncGenerator<string> {
    const sequences = await ownSequences(transaction);
    const auth_secret = config().AUTH_SECRET ? undefined : readKeptSecret();
    const created_at = new Date().toISOString();
    yield line({ format: 'daftar-backup', version: 1, created_at, migrations, auth_secret, sequences });
    for (const table of await ownTables(transaction)) {
      yield line({ table: table.name, columns: table.columns.map((column) => column.name) });
      for await (const rows of rowsOf(transaction, table)) {
        count += rows.length;
        yield rows.join('');
      }
    }
    yield line({ end: true, rows: count });
  }
  await writeBackupFile(file, text()).catch((cause: Error) => {
    throw new SetupError(`Cannot save the backup ${file}: ${cause.message}`, { cause });
  });
  return count;
}

/** Saves the whole installation as of one moment, while it is in use. */
export function backUp<Tables>(db: Kysely<Tables>, file: string): Promise<number> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((transaction) => saveTo(transaction, file));
}
