import { type RawBuilder, sql } from 'kysely';
import { addDays, type DateRange, type IsoDate } from '@/lib/calendar/iso-date';
import type { Ledger } from '@/lib/ledger/ledger';
import type { Minor } from '@/lib/money/decimal';
import type { StatementRow } from '../statement';

/** What tells one statement row from another. */
export interface RowIdentity {
  account_id: number;
  date: IsoDate;
  amount: Minor;
  text: string;
  reference: string | null;
}

export interface ImportedRow extends RowIdentity {
  transaction_id: number | null;
}

export interface Incoming extends RowIdentity {
  row: StatementRow;
}

/** The days that these rows cover, and some more at each end. */
export function daysAround(rows: readonly { date: IsoDate }[], before: number, after = before): DateRange {
  const dates = [...new Set(rows.map(({ date }) => date))].sort();
  return { from: addDays(dates[0] ?? '2000-01-01', -before), to: addDays(dates.at(-1) ?? '2000-01-01', after) };
}

/** A condition on `imported_rows`. Undoing an import frees its rows; deleting a transaction by hand does not. */
export function stillImported({ userId }: Ledger): RawBuilder<boolean> {
  return sql<boolean>`imported_rows.user_id = ${userId}
    and coalesce(change_id, 0) not in (
      select id from changes where user_id = ${userId} and operation = 'import' and undone_by is not null)
    and (select removed from transactions t where t.user_id = ${userId} and t.id = transaction_id) is distinct from 'undone'`;
}

/** Earlier imports' rows that could be any of these: the same accounts and amounts, on nearby days. */
export function importedNear(ledger: Ledger, rows: readonly RowIdentity[], days: number): Promise<ImportedRow[]> {
  const { from, to } = daysAround(rows, days);
  return ledger.db
    .selectFrom('imported_rows')
    .select(['account_id', 'date', 'amount', 'text', 'reference', 'transaction_id'])
    .where(sql<boolean>`account_id = any(${[...new Set(rows.map((row) => row.account_id))]}::integer[])`)
    .where(sql<boolean>`date between ${from} and ${to}`)
    .where(sql<boolean>`amount in (select unnest(${[...new Set(rows.map((row) => row.amount))]}::bigint[])) is true`)
    .where(stillImported(ledger))
    .execute();
}

/** Notes rows as imported by the change that is open, or by none in a restore. */
export async function recordImported({ db, userId }: Ledger, rows: readonly ImportedRow[]): Promise<void> {
  const column = (name: keyof ImportedRow): unknown[] => rows.map((row) => row[name]);
  await sql`
    insert into imported_rows (user_id, change_id, account_id, date, amount, text, reference, transaction_id)
    select ${userId}::uuid, nullif(current_setting('daftar.change_id'), 'none')::integer, *
    from unnest(${column('account_id')}::integer[], ${column('date')}::date[], ${column('amount')}::bigint[],
      ${column('text')}::text[], ${column('reference')}::text[], ${column('transaction_id')}::integer[])
  `.execute(db);
}
