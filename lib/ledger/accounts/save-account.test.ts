import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { balances, on, refusal } from '@/tests/support/ledger-checks';
import { summarizeTransactions } from '../reports/summarize-transactions';
import { saveAccount } from './save-account';

useDatabase();

test('transfers and adjustments move balances and are neither spending nor income', async () => {
  on('2026-07-20');
  const user = await newUser();
  await user.write(saveAccount, { name: 'Card', opening_balance: '-500' });
  await user.add(
    { type: 'transfer', amount: '200', to_account: 'card' },
    { amount: '40', account: 'Card' },
    { amount: '1', account: 'Card', date: '2026-08-01' },
  );
  const { transactions } = await user.write(saveAccount, { account: 'Card', balance: '-345.50' });
  expect(transactions).toMatchObject([{ type: 'adjustment', amount: '-5.50', date: '2026-07-20' }]);
  expect((await user.write(saveAccount, { account: 'Card', balance: '-345.50' })).transactions).toEqual([]);
  expect(await balances(user)).toEqual({ 'Main account': '-200.00', Card: '-346.50' });
  expect((await user.read(summarizeTransactions)).series).toMatchObject([{ spending: '41.00', income: '0.00' }]);
});

test('nothing in use is deleted or re-denominated, and one account stays open', async () => {
  const user = await newUser();
  expect(await refusal(user.write(saveAccount, { account: 'Main account', archived: true }))).toBe('CONFLICT');
  await user.write(saveAccount, { name: 'Cash' });
  await user.add({ type: 'transfer', amount: '5', to_account: 'Cash' });
  for (const input of [
    { account: 'Cash', delete: true },
    { account: 'Cash', currency: 'USD' },
    { name: 'CASH' },
    { name: 'حساب اصلی' },
  ]) {
    expect(await refusal(user.write(saveAccount, input))).toBe('CONFLICT');
  }
  await user.write(saveAccount, { account: 'Cash', archived: true });
  expect(await refusal(user.add({ amount: '1', account: 'Cash' }))).toBe('INVALID_ARGUMENTS');
  expect(await balances(user)).toEqual({ 'Main account': '-5.00', Cash: '5.00' });
});

test('a balance needs no account while there is only one', async () => {
  const user = await newUser();
  await user.write(saveAccount, { balance: '70' });
  await user.write(saveAccount, { name: 'Cash' });
  expect(await refusal(user.write(saveAccount, { balance: '80' }))).toBe('INVALID_ARGUMENTS');
  expect(await balances(user)).toEqual({ 'Main account': '70.00', Cash: '0.00' });
});
