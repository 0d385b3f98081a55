import { defaultAccount } from '@/lib/ledger/accounts/pick-account';
import type { Ledger } from '@/lib/ledger/ledger';
import type { DeviceOwner } from './device-owner';

export function ownerOf(ledger: Ledger): DeviceOwner {
  const { locale, digits, calendar, time_zone, week_start } = ledger.profile;
  const usual = defaultAccount(ledger);
  const others = ledger.accounts.filter((account) => account !== usual && !account.archived && !account.sample);
  return {
    userId: ledger.userId,
    voice: { locale, digits, calendar },
    timeZone: time_zone,
    weekStart: week_start,
    accounts: [usual, ...others].map(({ id, name, currency }) => ({ id, name, currency })),
    categories: ledger.categories.filter(({ kind }) => kind === 'expense').map(({ id, name }) => ({ id, name })),
  };
}
