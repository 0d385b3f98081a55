import { type Kysely, type Migration, sql } from 'kysely';
import { SetupError } from '@/lib/config/setup-error';

const LOCK = 0x64_61_66_74_61_72; // "daftar"

export async function appliedMigrations<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const { rows } = await sql<{ found: boolean }>`select to_regclass('migrations') is not null as found`.execute(db);
  if (!rows[0]?.found) return [];
  const applied = await sql<{ name: string }>`select name from migrations order by name`.execute(db);
  return applied.rows.map((row) => row.name);
}

export function pendingMigrations(applied: string[], migrations: Record<string, Migration>): [string, Migration][] {
  const unknown = applied.filter((name) => !(name in migrations));
  if (unknown.length > 0) {
    throw new SetupError(`This data comes from a newer Daftar (migration ${unknown.join(', ')}). Upgrade Daftar.`);
  }
  return Object.entries(migrations)
    .filter(([name]) => !applied.includes(name))
    .sort(([first], [second]) => (first < second ? -1 : 1));
}

/**
 * Applies what is pending, inside the caller's transaction. Kysely's own migrator takes a session lock, which a
 * transaction-mode pooler would leave on some other client's connection.
 */
export async function migrate<Tables>(
  transaction: Kysely<Tables>,
  migrations: Record<string, Migration>,
): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOCK})`.execute(transaction);
  await sql`
    create table if not exists migrations (name text primary key, applied_at timestamptz not null default now())
  `.execute(transaction);
  for (const [name, migration] of pendingMigrations(await appliedMigrations(transaction), migrations)) {
    await migration.up(transaction);
    await sql`insert into migrations (name) values (${name})`.execute(transaction);
  }
}
