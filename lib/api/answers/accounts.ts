import { z } from 'zod';
import type { listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { currency, type DataOf, date, decimal, money, whole, written } from './values';

export const Rate = z.object({ id: whole, date, currency, to_currency: currency, rate: decimal });
export const RateList = z.object({ rates: Rate.array() });
export const SavedRate = Rate.extend(written);

export const Account = z.object({
  id: whole,
  name: z.string(),
  currency,
  opening_balance: decimal,
  archived: z.boolean(),
});
export const AccountList = z.toZod<DataOf<typeof listAccounts>>()(
  z.object({
    accounts: Account.extend({ balance: decimal, default: z.boolean() }).array(),
    totals: money.array(),
    combined: z
      .object({
        currency,
        amount: decimal.nullable().describe('Null while any rate is missing'),
        rates: Rate.array(),
        missing_rates: currency.array(),
      })
      .nullable()
      .describe('Null while all the money is in one currency'),
  }),
);
export const SavedAccount = Account.extend({ balance: decimal, ...written });
