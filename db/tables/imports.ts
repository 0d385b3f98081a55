import type { ColumnType, Generated } from 'kysely';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Minor } from '@/lib/money/decimal';

/** A statement's row as the bank wrote it, so that it is still known after its transaction is edited or deleted. */
export interface ImportedRowsTable {
  user_id: string;
  account_id: number;
  date: IsoDate;
  id: Generated<bigint>;
  /** Negative for money out. */
  amount: Minor;
  /** `descriptionKey(description)` */
  text: string;
  reference: string | null;
  /** Null when a restored backup no longer has the transaction. */
  transaction_id: number | null;
  /** The row counts as imported unless this change is undone. Null after a restore. */
  change_id: number | null;
}

/** The user's corrections and answers for files with one header. */
export interface ImportLayoutsTable {
  user_id: string;
  layout: string;
  account_id: number;
  options: ColumnType<unknown, string, string>;
  saved_at: Generated<Date>;
}

export interface ImportTables {
  imported_rows: ImportedRowsTable;
  import_layouts: ImportLayoutsTable;
}
