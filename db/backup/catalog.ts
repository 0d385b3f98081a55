import { type Kysely, sql } from 'kysely';
import { ownObjects } from '../migrate';

export interface TableShape {
  name: string;
  /** In order, without those that the database computes. */
  columns: { name: string; type: string }[];
}

export async function ownTables<Tables>(db: Kysely<Tables>): Promise<TableShape[]> {
  const { rows } = await sql<TableShape>`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from (${ownObjects}) own join pg_class on oid = objid join pg_attribute on attrelid = objid
    where type = 'table' and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname
  `.execute(db);
  return rows;
}

/** The last value that each sequence gave, or null. */
export async function ownSequences<Tables>(db: Kysely<Tables>): Promise<Record<string, string | null>> {
  const { rows } = await sql<{ name: string; value: string | null }>`
    select relname as name, pg_sequence_last_value(objid)::text as value
    from (${ownObjects}) own join pg_class on oid = objid where type = 'sequence' order by relname
  `.execute(db);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Statements that switch off the foreign keys and triggers, and that put them back and check every row. */
export async function ownGuards<Tables>(db: Kysely<Tables>): Promise<{ lift: string; restore: string }[]> {
  const { rows } = await sql<{ lift: string; restore: string }>`
    with own as (select * from (${ownObjects}) objects where type = 'table')
    select format('alter table %s drop constraint %I', identity, conname) as lift,
      format('alter table %s add constraint %I %s', identity, conname, pg_get_constraintdef(oid)) as restore
    from own join pg_constraint on conrelid = objid and contype = 'f'
    union all
    select format('alter table %s disable trigger user', identity), format('alter table %s enable trigger user', identity)
    from own
  `.execute(db);
  return rows;
}
