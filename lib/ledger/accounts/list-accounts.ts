import { z } from 'zod';
import { formatFacts, formatList } from '@/lib/i18n/formatters';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, type Minor, toDecimal } from '@/lib/money/decimal';
import { money } from '../fields';
import type { Account } from '../ledger';
import { defineRead } from '../operation';
import { type Combined, combine, wordCombined } from '../rates/combine';
import { byCurrency } from '../transactions/totals';
import { balancesAt } from './balances';
import { defaultAccount } from './pick-account';

export interface AccountView {
  id: number;
  name: string;
  currency: Currency;
  opening_balance: Decimal;
  archived: boolean;
}

export interface AccountWithBalance extends AccountView {
  balance: Decimal;
}

export interface AccountList {
  accounts: (AccountWithBalance & { default: boolean })[];
  totals: { currency: Currency; amount: Decimal }[];
  /** Null while all the money is in one currency. */
  combined: Combined | null;
}

export type AccountFacts = Pick<Account, keyof AccountView>;

export function viewAccount({ id, name, currency, opening_balance, archived }: AccountFacts): AccountView {
  return { id, name, currency, opening_balance: toDecimal(opening_balance, currency), archived };
}

export function withBalance(account: AccountFacts, balance: Minor): AccountWithBalance {
  return { ...viewAccount(account), balance: toDecimal(balance, account.currency) };
}

export const listAccounts = defineRead(z.strictObject({}), async (ledger) => {
  const balances = await balancesAt(ledger);
  const balanceOf = ({ id }: Account): Minor => balances.get(id) ?? 0n;
  const totals = byCurrency(ledger, ledger.accounts, ({ id }) => id).map(([currency, accounts]) => ({
    currency,
    amount: accounts.reduce((sum, account) => sum + balanceOf(account), 0n),
  }));
  const combined = await combine(ledger, totals);
  const defaultId = defaultAccount(ledger).id;
  const data: AccountList = {
    accounts: ledger.accounts.map((account) => ({
      ...withBalance(account, balanceOf(account)),
      default: account.id === defaultId,
    })),
    totals: totals.map(({ currency, amount }) => ({ currency, amount: toDecimal(amount, currency) })),
    combined,
  };
  const amounts = totals.map(({ currency, amount }) => money(ledger, amount, currency));
  const summary = [
    ledger.t('ledger.account.count', { count: ledger.accounts.length }),
    formatList(amounts, ledger.profile),
    combined && wordCombined(ledger, combined),
  ];
  return { summary: formatFacts(summary, ledger.profile), data };
});
