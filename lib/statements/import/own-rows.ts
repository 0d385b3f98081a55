import { sql } from 'kysely';
import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { saveCategory } from '@/lib/ledger/categories/save-category';
import { type Ledger, live, openLedger } from '@/lib/ledger/ledger';
import { kindOf, lookUp } from '@/lib/ledger/names';
import { type Draft, ROW_COLUMNS, type Row } from '@/lib/ledger/transactions/store';
import { groupBy } from '@/lib/lists/group-by';
import { abs } from '@/lib/money/decimal';
import { descriptionKey } from '../description';
import { newSplitIds } from '../split-ids';
import type { StatementRow } from '../statement';
import { categoryFinder } from './bank-drafts';
import { daysAround, type ImportedRow, type Incoming } from './imported-rows';
import { effectOn } from './look-alikes';
import { NamedAccounts } from './named-accounts';

/** The transactions that an export may have been made from. */
export function transactionsDuring(ledger: Ledger, rows: readonly Incoming[]): Promise<Row[]> {
  const { from, to } = daysAround(rows, 0);
  return ledger.db
    .selectFrom('transactions')
    .select(ROW_COLUMNS)
    .where(live(ledger))
    .where(sql<boolean>`date between ${from} and ${to}`)
    .execute();
}

/** Beside an export, transactions count as imported, however they were entered. */
export function asImported(stored: Row[]): ImportedRow[] {
  return stored.map((row) => ({
    account_id: row.account_id,
    date: row.date,
    amount: effectOn(row.account_id, row),
    text: descriptionKey(row.description),
    reference: null,
    transaction_id: row.id,
  }));
}

/** Makes the accounts and categories that the rows name, and gives the ledger as it then stands. */
async function addMissingNames(
  ledger: Ledger,
  accounts: NamedAccounts,
  rows: readonly StatementRow[],
): Promise<Ledger> {
  let current = ledger;
  for (const { name, currency } of accounts.missing) {
    await saveAccount.run(current, { name, currency });
    current = await openLedger(current);
  }
  for (const [name, [first]] of groupBy(rows, (row) => (row.own && kindOf(row.own.type) ? row.category : ''))) {
    if (!name || !first?.own || lookUp(current.categories, name)) continue;
    await saveCategory.run(current, { name, kind: kindOf(first.own.type) });
    current = await openLedger(current);
  }
  return current;
}

/** Gives rows back exactly as they were exported, so no rule applies. */
export async function ownDrafts(before: Ledger, planned: NamedAccounts, added: readonly Incoming[]): Promise<Draft[]> {
  const rows = added.map(({ row }) => row);
  const ledger = await addMissingNames(before, planned, rows);
  const accounts = new NamedAccounts(ledger, planned.unnamed);
  const splitOf = ({ own, date }: StatementRow): string | undefined =>
    own?.split && `${own.split} ${date} ${own.account} ${own.type}`;
  const splitIds = await newSplitIds(ledger, rows.map(splitOf));
  const byName = categoryFinder(ledger);
  return rows.map((row) => {
    const { date, amount, description, own, currency, line } = row;
    const type = own?.type ?? 'expense';
    const to = own?.type === 'transfer' ? own : undefined;
    return {
      date,
      type,
      account_id: accounts.check(row),
      amount: type === 'adjustment' ? amount : abs(amount),
      category_id: byName(row.category, type) ?? null,
      description,
      to_account_id: to ? accounts.idOf(to.toAccount, to.toCurrency || currency, line) : null,
      to_amount: to ? (to.toAmount ?? -amount) : null,
      split_id: splitIds.get(splitOf(row)),
    };
  });
}
