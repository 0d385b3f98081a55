import { type Kysely, type Migration, sql } from 'kysely';
import { SetupError } from '@/lib/config/setup-error';

export type Migrations = Record<string, Migration>;

const LOCK = 0x64_61_66_74_61_72; // "daftar"

/** Each table, sequence, function and type in the schema, with the words that DROP names it by. */
const schemaObjects = sql`
  select distinct objid, type, identity, type || ' ' || identity as object
  from pg_depend, pg_identify_object(classid, objid, 0)
  where refclassid = 'pg_namespace'::regclass and refobjid = (select oid from pg_namespace where nspname = current_schema())`;

/** Those that a migration made. Backup and restore touch these and nothing else in the database. */
export const ownObjects = sql`
  select * from (${schemaObjects}) present where object in (select unnest(created) from migrations)`;

export async function appliedMigrations<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const { rows } = await sql<{ found: boolean }>`select to_regclass('migrations') is not null as found`.execute(db);
  if (!rows[0]?.found) return [];
  const applied = await sql<{ name: string }>`select name from migrations order by name`.execute(db);
  return applied.rows.map((row) => row.name);
}

export function pendingMigrations(applied: string[], migrations: Migrations): [string, Migration][] {
  const unknown = applied.filter((name) => !Object.hasOwn(migrations, name));
  if (unknown.length > 0) {
    throw new SetupError(`This data comes from a newer Daftar (migration ${unknown.join(', ')}). Upgrade Daftar.`);
  }
  return Object.entries(migrations)
    .filter(([name]) => !applied.includes(name))
    .sort(([first], [second]) => (first < second ? -1 : 1));
}

/** Kysely's own migrator takes a session lock, which a transaction-mode pooler would leave with some other client. */
async function lockSchema<Tables>(transaction: Kysely<Tables>): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOCK})`.execute(transaction);
  await sql`
    create table if not exists migrations (
      name text primary key, created text[] not null, applied_at timestamptz not null default now()
    )
  `.execute(transaction);
}

/** Applies what is pending, inside the caller's transaction. */
export async function migrate<Tables>(transaction: Kysely<Tables>, migrations: Migrations): Promise<void> {
  await lockSchema(transaction);
  for (const [name, migration] of pendingMigrations(await appliedMigrations(transaction), migrations)) {
    const before = await sql<{ object: string }>`${schemaObjects}`.execute(transaction);
    await migration.up(transaction);
    await sql`
      insert into migrations (name, created) values (${name}, array(
        select object from (${schemaObjects}) present where object <> all (${before.rows.map((row) => row.object)})))
    `.execute(transaction);
  }
}

/** Drops all that the migrations made, inside the caller's transaction. */
export async function dropSchema<Tables>(transaction: Kysely<Tables>): Promise<void> {
  await lockSchema(transaction);
  // Tables go first, since the sequence of an identity column cannot be dropped by itself.
  const { rows } = await sql<{ type: string; identity: string }>`${ownObjects} order by type <> 'table'`.execute(
    transaction,
  );
  for (const { type, identity } of rows)
    await sql.raw(`drop ${type} if exists ${identity} cascade`).execute(transaction);
  await sql`delete from migrations`.execute(transaction);
}
