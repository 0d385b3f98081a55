import { type Kysely, sql } from 'kysely';
import { ZodError, type z } from 'zod';
import { SetupError } from '@/lib/config/setup-error';
import { dropSchema, type Migrations, migrate, pendingMigrations } from '../migrate';
import { header, heading, readBackupLines } from './backup-file';
import { ownGuards, ownTables, type TableShape } from './catalog';

const BATCH_CHARACTERS = 1_000_000;

function refusal(file: string, cause: unknown): SetupError {
  const { message, code = '' } = cause as NodeJS.ErrnoException;
  const unreadable = cause instanceof SyntaxError || cause instanceof ZodError || code.startsWith('Z_');
  const reason = unreadable ? 'it is damaged, or is not a file that the backup command made' : message;
  return new SetupError(`Cannot restore ${file}: ${reason}. Nothing was changed.`, { cause });
}

async function insertRows<Tables>(db: Kysely<Tables>, { name, columns }: TableShape, rows: string[]): Promise<void> {
  const values = columns.map(({ type }, index) => sql.raw(`(value ->> ${index})::${type}`));
  await sql`
    insert into ${sql.id(name)} (${sql.join(columns.map((column) => sql.id(column.name)))}) overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${`[${rows.join()}]`}::jsonb)
  `.execute(db);
}

/** Fills every table, and throws unless the file held exactly those tables and all of its rows. */
async function loadTables<Tables>(db: Kysely<Tables>, lines: AsyncIterable<string>): Promise<number> {
  const waiting = new Map((await ownTables(db)).map((table) => [table.name, table]));
  let table: TableShape | undefined;
  let batch = { rows: [] as string[], size: 0 };
  let loaded = 0;
  let promised: number | undefined;

  for await (const line of lines) {
    const isRow = line.startsWith('[');
    if (table && (!isRow || batch.size > BATCH_CHARACTERS)) {
      await insertRows(db, table, batch.rows);
      loaded += batch.rows.length;
      batch = { rows: [], size: 0 };
    }
    if (isRow) {
      batch.rows.push(line);
      batch.size += line.length;
      continue;
    }
    const next = heading.parse(JSON.parse(line));
    if ('end' in next) {
      promised = next.rows;
      continue;
    }
    table = waiting.get(next.table);
    if (table?.columns.map((column) => column.name).join() !== next.columns.join()) {
      throw new Error(`its table ${next.table} is not one that its migrations make`);
    }
    waiting.delete(next.table);
    // A migration may have put rows in, which the backup has too.
    await sql`delete from ${sql.id(next.table)}`.execute(db);
  }
  if (promised !== loaded || waiting.size > 0) throw new Error('part of it is missing');
  return loaded;
}

/** The first line of a backup, and the rest. */
async function openBackup(file: string): Promise<[z.infer<typeof header>, AsyncIterable<string>]> {
  const lines = readBackupLines(file);
  try {
    return [header.parse(JSON.parse((await lines.next()).value ?? '')), lines];
  } catch (cause) {
    await lines.return();
    throw refusal(file, cause);
  }
}

/**
 * Replaces all data with a backup's, in one transaction. The schema is rebuilt as it was
 * when the backup was made, and then migrated. `beforeReplacing` runs in that transaction, once the header is read.
 */
export async function restore<Tables>(
  db: Kysely<Tables>,
  file: string,
  migrations: Migrations,
  beforeReplacing?: (transaction: Kysely<Tables>) => Promise<void>,
): Promise<{ rows: number; authSecret?: string }> {
  const [{ migrations: applied, sequences, auth_secret }, lines] = await openBackup(file);
  const later = new Map(pendingMigrations(applied, migrations));
  return db.transaction().execute(async (transaction) => {
    await beforeReplacing?.(transaction);
    try {
      await dropSchema(transaction);
      await migrate(transaction, Object.fromEntries(Object.entries(migrations).filter(([name]) => !later.has(name))));
      const guards = await ownGuards(transaction);
      for (const guard of guards) await sql.raw(guard.lift).execute(transaction);
      const count = await loadTables(transaction, lines);
      for (const { name } of await ownTables(transaction)) await sql`analyze ${sql.id(name)}`.execute(transaction);
      for (const guard of guards) await sql.raw(guard.restore).execute(transaction);
      await sql`
        select setval(quote_ident(key), value::bigint) from json_each_text(${JSON.stringify(sequences)}::json)
      `.execute(transaction);
      await migrate(transaction, migrations);
      return { rows: count, authSecret: auth_secret };
    } catch (cause) {
      throw refusal(file, cause);
    }
  });
}
