import { formatList } from '@/lib/i18n/formatters';
import { invalid } from '@/lib/input/refusal';
import { type Currency, shareMinorUnit } from '@/lib/money/currencies';
import { readCurrency } from '../fields';
import type { Account, Ledger } from '../ledger';
import { findAccount } from '../names';

/** Where a row goes when no account is named: the oldest open one, in the user's currency if there is one. */
export function defaultAccount({ accounts, profile }: Pick<Ledger, 'accounts' | 'profile'>): Account {
  const open = accounts.filter((account) => !account.archived && !account.sample);
  const account = open.find(({ currency }) => shareMinorUnit(currency, profile.currency)) ?? open[0];
  if (!account) throw new RangeError('A ledger always keeps one open account');
  return account;
}

/** An archived account takes no new rows, but its old ones can still be corrected. */
export function usableAccount(ledger: Ledger, field: string, reference: string, current?: Account): Account {
  const account = findAccount(ledger, field, reference);
  if (!account.archived || account.id === current?.id) return account;
  throw invalid(
    field,
    ledger.t('ledger.account.archived', { name: account.name }),
    ledger.t('ledger.account.archivedHint'),
  );
}

function holders({ accounts }: Ledger, currency: Currency): Account[] {
  return accounts.filter(
    (account) => !account.archived && !account.sample && shareMinorUnit(account.currency, currency),
  );
}

export function checkCurrency(ledger: Ledger, account: Account, currency: Currency): Currency {
  if (shareMinorUnit(account.currency, currency)) return currency;
  const { t, profile } = ledger;
  const names = holders(ledger, currency).map(({ name }) => name);
  throw invalid(
    'currency',
    t('ledger.currency.mismatch', { name: account.name, own: account.currency, currency }),
    names.length > 0
      ? t('ledger.currency.pickAccount', { currency, options: formatList(names, profile) })
      : t('ledger.currency.noAccount', { currency, own: account.currency }),
  );
}

/** The named account, else the current one, else the only one in the named currency, else the default. */
export function pickAccount(
  ledger: Ledger,
  input: { account?: string; currency?: string },
  current?: Account,
): Account {
  if (input.account) return usableAccount(ledger, 'account', input.account, current);
  if (current) return current;
  const [only, another] = input.currency ? holders(ledger, readCurrency(ledger, 'currency', input.currency)) : [];
  return only && !another ? only : defaultAccount(ledger);
}
