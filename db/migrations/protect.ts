import { type Kysely, sql } from 'kysely';

/**
 * Opens a table to user handles, each for its own rows only. They run as `pg_database_owner`, a built-in role that
 * owns no table and that the database's owner can always switch to, so no role has to be created.
 */
export async function protect(db: Kysely<unknown>, table: string, ownerColumn = 'user_id'): Promise<void> {
  await sql`
    alter table ${sql.id(table)} enable row level security;
    create policy own_rows on ${sql.id(table)} to pg_database_owner
      using (${sql.id(ownerColumn)} = (select nullif(current_setting('daftar.user_id', true), '')::uuid));
    grant select, insert, update, delete on ${sql.id(table)} to pg_database_owner;
  `.execute(db);
}
