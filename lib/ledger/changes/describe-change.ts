import { type Selectable, sql } from 'kysely';
import type { LedgerTables } from '@/db/tables/ledger';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, toDecimal } from '@/lib/money/decimal';
import { type AccountView, viewAccount } from '../accounts/list-accounts';
import { type CategoryView, viewCategory } from '../categories/list-categories';
import { accountName, categoryName, type Ledger } from '../ledger';
import { type RateView, viewRate } from '../rates/list-rates';
import { type RecurringView, viewRecurring } from '../recurring/list-recurring';
import { type RuleView, viewRule } from '../rules/list-rules';
import { type TransactionView, viewTransaction } from '../transactions/view';

interface Views {
  accounts: AccountView;
  categories: CategoryView;
  rules: RuleView;
  budgets: { id: number; category: string; currency: Currency; amount: Decimal; since: IsoDate };
  recurring: RecurringView;
  rates: RateView;
  transactions: TransactionView;
}
export type LoggedTable = keyof Views;

/** `before` is null for a row that appears, and `after` for one that goes. */
export type ChangedRow = {
  [Table in LoggedTable]: { table: Table; before: Views[Table] | null; after: Views[Table] | null };
}[LoggedTable];

const VIEWS: { [Table in LoggedTable]: (ledger: Ledger, row: Selectable<LedgerTables[Table]>) => Views[Table] } = {
  accounts: ({ t }, row) => viewAccount({ ...row, name: accountName(row.name, row.sample, t) }),
  categories: ({ t }, row) => viewCategory({ ...row, name: categoryName(row.name, row.starter, t) }),
  rules: viewRule,
  budgets: (ledger, { id, category_id, currency, amount, since }) => ({
    id,
    category: ledger.category(category_id).name,
    currency,
    amount: toDecimal(amount, currency),
    since,
  }),
  recurring: viewRecurring,
  rates: (_ledger, row) => viewRate(row),
  transactions: viewTransaction,
};

const LOGGED_TABLES = Object.keys(VIEWS) as LoggedTable[];

/** The tables that any of these changes touched. */
export async function tablesOf({ db, userId }: Ledger, changeIds: readonly number[]): Promise<LoggedTable[]> {
  const { rows } = await sql<{ name: LoggedTable }>`
    select name from unnest(${LOGGED_TABLES}::text[]) as name where exists (
      select from unnest(${changeIds}::integer[]) as change, lateral (
        select from change_rows where user_id = ${userId} and change_id = change and table_name = name limit 1) as one)
  `.execute(db);
  return rows.map(({ name }) => name);
}

async function rowsIn<Table extends LoggedTable>(
  ledger: Ledger,
  table: Table,
  changeIds: readonly number[],
  limit: number,
): Promise<[number, ChangedRow][]> {
  type Side = Selectable<LedgerTables[Table]> & { change: number; removed: string | null };
  const { rows } = await sql<Side>`
    select change, typed.* from unnest(${changeIds}::integer[]) as change,
      lateral (select * from change_rows where user_id = ${ledger.userId} and change_id = change and table_name = ${table}
        order by row_id limit ${limit}) as logged,
      lateral (values (0, coalesce(before, '{"removed": "undone"}')), (1, after)) as sides (side, fields),
      lateral jsonb_populate_record(null::${sql.table(table)}, fields) as typed
    order by change, row_id, side
  `.execute(ledger.db);
  const view = (row?: Side): Views[Table] | null => (row && row.removed === null ? VIEWS[table](ledger, row) : null);
  return rows.flatMap((row, index): [number, ChangedRow][] =>
    index % 2 === 0 ? [[row.change, { table, before: view(row), after: view(rows[index + 1]) } as ChangedRow]] : [],
  );
}

/** The first `limit` rows of each change, before and after. The ledger must have been opened after them. */
export async function changedRows(
  ledger: Ledger,
  changeIds: readonly number[],
  limit: number,
): Promise<Map<number, ChangedRow[]>> {
  const changes = new Map(changeIds.map((id): [number, ChangedRow[]] => [id, []]));
  for (const table of await tablesOf(ledger, changeIds)) {
    for (const [id, row] of await rowsIn(ledger, table, changeIds, limit)) {
      const rows = changes.get(id) ?? [];
      if (rows.length < limit && (row.before || row.after)) rows.push(row);
    }
  }
  return changes;
}

/** Equal for two runs of a write that do the same to the same rows. The ids that each run draws are left out. */
export async function fingerprintOf({ db, userId }: Ledger, changeId: number): Promise<string> {
  const { rows } = await sql<{ digest: string }>`
    select encode(sha256(convert_to(coalesce(string_agg(
      concat(table_name, before, after - 'id' - 'split_id'), '' order by table_name, row_id), ''), 'utf8')), 'hex') as digest
    from change_rows where user_id = ${userId} and change_id = ${changeId}
  `.execute(db);
  return (rows[0] as { digest: string }).digest;
}
