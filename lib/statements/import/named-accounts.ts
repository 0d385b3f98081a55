import { lookUp, nameKey } from '@/lib/ledger/names';
import { type Currency, shareMinorUnit } from '@/lib/money/currencies';
import type { StatementRow } from '../statement';
import { faultAt } from '../unreadable';
import type { LedgerFacts } from './ledger-view';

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
    private readonly ledger: LedgerFacts,
    readonly unnamed: Holder,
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
