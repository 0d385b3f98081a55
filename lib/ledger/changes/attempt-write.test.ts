import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { rows } from '@/tests/support/ledger-checks';
import { saveAccount } from '../accounts/save-account';

useDatabase();

test.each([
  ['SaveRule', { text: 'Careem', category: 'Transport' }],
  ['SaveAccount', { account: 'Cash', archived: true }],
  ['SaveAccount', { account: 'Cash', name: 'Wallet' }],
])('a retry is answered from the log, though %s %o came between', async (name, between) => {
  const user = await newUser();
  await user.write(saveAccount, { name: 'Cash' });
  const ride = { date: '2026-07-15', type: 'expense', amount: '20', description: 'Careem', account: 'Cash' };
  const send = (amount) =>
    user.tool('CreateTransactions', { transactions: [{ ...ride, amount }] }, { requestId: 'one' });
  const first = await send('20');
  expect(await user.tool(name, between, { requestId: 'one' })).toMatchObject({ ok: true });
  expect(await send(20)).toEqual({ ...first, repeated: true });
  expect(await rows(user)).toHaveLength(1);
});
