import type { TransactionType } from '@/db/tables/ledger';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Currency } from '@/lib/money/currencies';
import type { Minor } from '@/lib/money/decimal';
import type { Direction } from './values/direction-words';

export type Format = 'csv' | 'xlsx' | 'html' | 'ofx' | 'qif' | 'camt';

/** A number is a spreadsheet's own, which has no format to decide. */
export type Cell = string | number;

/** A sheet, or all the rows of a text or HTML file. */
export interface Grid {
  name: string;
  rows: Cell[][];
  /** Set for delimited text, where a stray separator shifts cells and a cut leaves no other trace. */
  text?: { endsInLineBreak: boolean };
}

export type SkipReason = 'pending' | 'cancelled' | 'summary' | 'no_amount' | 'investment';

export interface Skipped {
  line: number;
  reason: SkipReason;
  text: string;
}

/** The columns that only Daftar's own export has. */
export interface OwnFields {
  type: TransactionType;
  account: string;
  toAccount: string;
  toAmount: Cell;
  toCurrency: string;
  split: string;
}

/** One transaction as the file writes it. `line` is its row in a table, and otherwise its place in the list. */
export interface Entry {
  line: number;
  date: Cell;
  description: string;
  amount?: Cell;
  debit?: Cell;
  credit?: Cell;
  fee?: Cell;
  balance?: Cell;
  currency?: string;
  category?: string;
  /** What its kind, such as "Card purchase", suggests where the amount has no sign. */
  suggests?: Direction;
  /** The bank's own id for it. */
  reference?: string;
  own?: OwnFields;
}

/** The entries of one account, from any format, before dates and numbers are decided. */
export interface Listing {
  name: string;
  entries: Entry[];
  skipped: Skipped[];
  /** A code, symbol or word that holds for every entry without its own. */
  currency?: string;
  /** What an amount of 1 is worth, where the file counts in cents or thousands. */
  percent?: bigint;
  /** The format itself says that money out is negative. */
  signed?: boolean;
  /** The format itself has no digit grouping. */
  ungrouped?: boolean;
  /** Its titles or columns are ones that only a bank writes. */
  fromBank?: boolean;
  /** Dates from other columns, which may show whether the day or the month comes first. */
  otherDates?: Cell[];
  opening?: Cell;
  closing?: Cell;
}

export interface StatementRow {
  line: number;
  date: IsoDate;
  /** Negative for money out. */
  amount: Minor;
  currency: Currency;
  description: string;
  category?: string;
  reference?: string;
  own?: Omit<OwnFields, 'toAmount'> & { toAmount: Minor | null };
}

export type BalanceCheck = 'none' | 'holds' | 'differs';

export interface Statement {
  rows: StatementRow[];
  skipped: Skipped[];
  balance: BalanceCheck;
  /** The currency that the amounts are written in, where the file or the user says so. */
  currency: Currency | null;
}
