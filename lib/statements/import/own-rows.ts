import { sql } from 'kysely';
import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { saveCategory } from '@/lib/ledger/categories/save-category';
import { type Ledger, live, openLedger } from '@/lib/ledger/ledger';
import { kindOf, lookUp, nameKey } from '@/lib/ledger/names';
import { ROW_COLUMNS } from '@/lib/ledger/transactions/store';
import { groupBy } from '@/lib/lists/group-by';
import { type Currency, shareMinorUnit } from '@/lib/money/currencies';
import { abs } from '@/lib/money/decimal';
import { descriptionKey } from '../description';
import { newSplitIds } from '../split-ids';
import type { StatementRow } from '../statement';
import { faultAt } from '../unreadable';
import { categoryFinder, type Drafter } from './bank-drafts';
import { daysAround, type ImportedRow, type Incoming } from './imported-rows';
import { effectOn } from './look-alikes';

interface Holder {
  id: number;
  name: string;
  currency: Currency;
}

/** Finds the accounts that an export names. One that the ledger lacks gets a negative id until it is made. */
export class NamedAccounts {
  private readonly byName = new Map<string, Holder>();
  private readonly lacking = new Map<string, Holder>();

  constructor(
    private readonly ledger: Ledger,
    private readonly unnamed: Holder,
  ) {}

  get missing(): Holder[] {
    return [...this.lacking.values()];
  }

  idOf(name: string, currency: Currency, line: number): number {
    const account =
      this.byName.get(name) ??
      (name ? lookUp(this.ledger.accounts, name) : this.unnamed) ??
      this.standIn(name, currency);
    this.byName.set(name, account);
    if (!shareMinorUnit(account.currency, currency)) throw faultAt('otherCurrency', line, currency, account.currency);
    return account.id;
  }

  private standIn(name: string, currency: Currency): Holder {
    const account = this.lacking.get(nameKey(name)) ?? { id: -1 - this.lacking.size, name, currency };
    this.lacking.set(nameKey(name), account);
    return account;
  }

  /** The row's account, once the row has been checked against the rules of its type. */
  check({ own, amount, currency, line }: StatementRow): number {
    if (!own) return this.unnamed.id;
    const id = this.idOf(own.account, currency, line);
    const moneyOut = own.type === 'expense' || own.type === 'transfer';
    if (own.type !== 'adjustment' && moneyOut !== amount < 0n) throw faultAt('wrongSign', line, own.type);
    if (own.type !== 'transfer') return id;
    const toCurrency = own.toCurrency || currency;
    const arrives = shareMinorUnit(currency, toCurrency)
      ? (own.toAmount ?? -amount) === -amount
      : Boolean(own.toAmount);
    if (!own.toAccount || !arrives || this.idOf(own.toAccount, toCurrency, line) === id)
      throw faultAt('badTransfer', line, '');
    return id;
  }
}

/** The transactions that an export may have been made from. They count as imported, however they were entered. */
export async function exportedNear(ledger: Ledger, rows: readonly Incoming[]): Promise<ImportedRow[]> {
  const { from, to } = daysAround(rows, 0);
  const stored = await ledger.db
    .selectFrom('transactions')
    .select(ROW_COLUMNS)
    .where(live(ledger))
    .where(sql<boolean>`date between ${from} and ${to}`)
    .execute();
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
export async function addMissingNames(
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
export async function ownDrafter(
  ledger: Ledger,
  accounts: NamedAccounts,
  rows: readonly StatementRow[],
): Promise<Drafter> {
  const splitOf = ({ own, date }: StatementRow): string | undefined =>
    own?.split && `${own.split} ${date} ${own.account} ${own.type}`;
  const splitIds = await newSplitIds(ledger, rows.map(splitOf));
  const byName = categoryFinder(ledger);
  return ({ account_id, row }) => {
    const { date, amount, description, own, currency, line } = row;
    const type = own?.type ?? 'expense';
    const to = own?.type === 'transfer' ? own : undefined;
    return {
      date,
      type,
      account_id,
      amount: type === 'adjustment' ? amount : abs(amount),
      category_id: byName(row.category, type) ?? null,
      description,
      to_account_id: to ? accounts.idOf(to.toAccount, to.toCurrency || currency, line) : null,
      to_amount: to ? (to.toAmount ?? -amount) : null,
      split_id: splitIds.get(splitOf(row)),
    };
  };
}
