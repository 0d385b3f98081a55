import type { Generated } from 'kysely';
import type { CalendarName } from '@/lib/calendar/calendar-names';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { DigitStyle, Locale } from '@/lib/i18n/locales';
import type { Currency } from '@/lib/money/currencies';
import type { Minor } from '@/lib/money/decimal';

export type TransactionType = 'expense' | 'income' | 'refund' | 'transfer' | 'adjustment';
export type CategoryKind = 'expense' | 'income';
export type Frequency = 'weekly' | 'monthly' | 'yearly';
export type ChangeSource = 'page' | 'assistant' | 'api' | 'mcp' | 'import' | 'recurring';

export interface UsersTable {
  id: Generated<string>;
  name: string;
  email: string;
  role: 'admin' | 'member';
  locale: Locale;
  time_zone: string;
  currency: Currency;
  calendar: CalendarName;
  digits: DigitStyle;
  week_start: number;
  month_start_day: number;
  write_mode: Generated<'direct' | 'ask'>;
  created_at: Generated<Date>;
}

/** What every table under the change log has. Rows are never erased, only marked as removed. */
export interface LoggedRow {
  user_id: string;
  id: Generated<number>;
  removed: 'deleted' | 'undone' | null;
}

export interface AccountsTable extends LoggedRow {
  /** Null for the starter account until it is renamed, so that it follows the language. */
  name: string | null;
  currency: Currency;
  opening_balance: Generated<Minor>;
  archived: Generated<boolean>;
  sample: Generated<boolean>;
}

export interface CategoriesTable extends LoggedRow {
  kind: CategoryKind;
  /** The key of a starter category, whose name follows the language until `name` is set. */
  starter: string | null;
  name: string | null;
}

/** What a transaction and a recurring item have in common. */
export interface Movement {
  type: TransactionType;
  account_id: number;
  amount: Minor;
  category_id: number | null;
  to_account_id: number | null;
  to_amount: Minor | null;
  description: string;
}

export interface TransactionsTable extends LoggedRow, Movement {
  date: IsoDate;
  /** `foldDescription(description)` */
  folded: string;
  split_id: number | null;
  sample: Generated<boolean>;
}

export interface BudgetsTable extends LoggedRow {
  category_id: number;
  currency: Currency;
  /** It holds for every month that ends on or after this day, until a later budget. */
  since: IsoDate;
  /** Zero ends the budget. */
  amount: Minor;
}

export interface RecurringTable extends LoggedRow, Movement {
  frequency: Frequency;
  calendar: CalendarName;
  /** The day of the month, kept apart from `next_date` so that the 31st survives a short month. */
  day: number;
  next_date: IsoDate;
  end_date: IsoDate | null;
}

export interface RulesTable extends LoggedRow {
  text: string;
  category_id: number;
}

export interface RatesTable extends LoggedRow {
  date: IsoDate;
  currency: Currency;
  to_currency: Currency;
  /** Major units of `to_currency` for one of `currency`. */
  rate: string;
}

/** Kept by triggers: live transactions added up by Gregorian month, and once more under `ALL_TIME`. */
export interface TotalsTable {
  user_id: string;
  month: IsoDate;
  type: TransactionType;
  account_id: number;
  /** 0 for none, as is `to_account_id`. */
  category_id: number;
  to_account_id: number;
  count: number;
  amount: string;
  to_amount: string;
}

export interface ChangesTable {
  user_id: string;
  id: Generated<number>;
  operation: string;
  source: ChangeSource;
  request_id: string | null;
  /** With `result`, lets a repeated call under one request id be answered without running again. */
  call_key: string | null;
  result: unknown;
  row_count: Generated<number>;
  /** The changes that this one takes back. */
  undoes: Generated<number[]>;
  undone_by: number | null;
  created_at: Generated<Date>;
}

/** Written by triggers. The JSON holds 64-bit numbers, so it is only ever taken apart in SQL. */
export interface ChangeRowsTable {
  user_id: string;
  change_id: number;
  table_name: string;
  row_id: number;
  before: unknown;
  after: unknown;
}

export interface LedgerTables {
  users: UsersTable;
  accounts: AccountsTable;
  categories: CategoriesTable;
  transactions: TransactionsTable;
  budgets: BudgetsTable;
  recurring: RecurringTable;
  rules: RulesTable;
  rates: RatesTable;
  totals: TotalsTable;
  changes: ChangesTable;
  change_rows: ChangeRowsTable;
}
