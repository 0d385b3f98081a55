import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { on } from '@/tests/support/ledger-checks';
import { listAccounts } from '../accounts/list-accounts';
import { saveAccount } from '../accounts/save-account';
import { setRate } from './set-rate';

useDatabase();

test('a combined total needs the user’s own rates, and names those missing', async () => {
  on('2026-07-20');
  const user = await newUser({ currency: 'IRT' });
  expect((await user.read(listAccounts)).combined).toBeNull();
  for (const [currency, opening_balance] of [
    ['USD', '10.50'],
    ['KWD', '1.001'],
    ['IRR', '15'],
  ]) {
    await user.write(saveAccount, { name: currency, currency, opening_balance });
  }
  await user.write(setRate, { currency: 'USD', to_currency: 'IRR', rate: '۹۰۰٬۰۰۰', date: '2026-07-01' });
  await user.write(setRate, { currency: 'USD', rate: '1', date: '2026-06-01' });
  await user.write(setRate, { currency: 'USD', rate: '2', date: '2026-07-21' });
  expect((await user.read(listAccounts)).combined).toMatchObject({ amount: null, missing_rates: ['KWD'] });
  await user.write(setRate, { currency: 'IRT', to_currency: 'KWD', rate: '0.000004' });
  expect((await user.read(listAccounts)).combined).toMatchObject({
    amount: '1195251.5',
    currency: 'IRT',
    missing_rates: [],
  });
});

test('a rate takes the words that an amount does', async () => {
  const user = await newUser({ currency: 'IRT' });
  const set = async (rate) => (await user.write(setRate, { currency: 'USD', rate })).rate.rate;
  expect(await set('۶۰ هزار تومان')).toBe('60000');
  expect(await set('1.2 million')).toBe('1200000');
  expect(await set('۶۰/۵۰۰')).toBe('60500');
  expect(await set('0.0000125k')).toBe('0.0125');
  await expect(set('600 هزار ریال')).rejects.toThrow(/IRT/);
  await expect(set('1,200 million')).rejects.toThrow(/1,200 million/);
  await expect(set('sixty')).rejects.toThrow(/15/);
});
