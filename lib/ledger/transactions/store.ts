import { type RawBuilder, sql } from 'kysely';
import { hasId } from '@/db/has-id';
import type { Movement } from '@/db/tables/ledger';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { foldDescription } from '@/lib/text/fold';
import { type Ledger, live } from '../ledger';

export interface Draft extends Movement {
  date: IsoDate;
  split_id?: number | null;
  sample?: boolean;
}

export interface Row extends Draft {
  id: number;
}

const TYPES = {
  date: 'date',
  type: 'text',
  account_id: 'integer',
  amount: 'bigint',
  category_id: 'integer',
  to_account_id: 'integer',
  to_amount: 'bigint',
  description: 'text',
  split_id: 'integer',
  sample: 'boolean',
} as const;
const DRAFT_COLUMNS = Object.keys(TYPES) as (keyof typeof TYPES)[];
export const ROW_COLUMNS = ['id', ...DRAFT_COLUMNS] as const;
const WRITTEN = [...DRAFT_COLUMNS, 'folded'];

/** One array for each column: a statement's size and planning then stay the same for any number of rows. */
function columnArrays(drafts: readonly Draft[]): RawBuilder<unknown> {
  const arrays = DRAFT_COLUMNS.map((column) => {
    const values = drafts.map((draft) => draft[column] ?? (column === 'sample' ? false : null));
    return sql`${values}::${sql.raw(TYPES[column])}[]`;
  });
  return sql.join([...arrays, sql`${drafts.map((draft) => foldDescription(draft.description))}::text[]`]);
}

export function fetchRows(ledger: Ledger, ids: readonly number[]): Promise<Row[]> {
  // The subquery hides how many ids there are. Shown thousands, Postgres 18 looks for them under each day of the date index.
  const wanted = sql<boolean>`id = any((select ${ids}::bigint[])::bigint[])`;
  return ledger.db.selectFrom('transactions').select(ROW_COLUMNS).where(live(ledger)).where(wanted).execute();
}

/** Stores rows that are already checked. Ids rise in the order given. */
export async function insertRows({ db, userId }: Ledger, drafts: readonly Draft[]): Promise<Row[]> {
  if (drafts.length === 0) return [];
  const { rows } = await sql<{ id: number }>`
    insert into transactions (user_id, ${sql.raw(WRITTEN.join())})
    select ${userId}::uuid, * from unnest(${columnArrays(drafts)}) returning id
  `.execute(db);
  return rows.map(({ id }, index) => ({ ...(drafts[index] as Draft), id }));
}

export async function overwriteRows(ledger: Ledger, rows: readonly Row[]): Promise<void> {
  const ids = rows.map((row) => row.id);
  await sql`
    update transactions set ${sql.raw(WRITTEN.map((column) => `${column} = sent.${column}`).join())}
    from unnest(${ids}::integer[], ${columnArrays(rows)}) as sent (sent_id, ${sql.raw(WRITTEN.join())})
    where ${live(ledger)} and ${hasId(ids)} and id = sent_id
  `.execute(ledger.db);
}

/** Drawn from the rows' own sequence, so that it is unique across users too. */
export async function newSplitId({ db }: Ledger): Promise<number> {
  const { rows } = await sql<{ id: number }>`select nextval('transactions_id_seq')::integer as id`.execute(db);
  return (rows[0] as { id: number }).id;
}
