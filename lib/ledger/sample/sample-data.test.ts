import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { balances, rows } from '@/tests/support/ledger-checks';
import { listTransactions } from '../transactions/list-transactions';
import { updateTransactions } from '../transactions/update-transactions';
import { addSample, removeSample } from './sample-data';

useDatabase();

test('covers a year, and goes without touching real rows', async () => {
  const user = await newUser({ locale: 'fa', currency: 'IRT' });
  await user.write(addSample);
  expect((await user.read(listTransactions, { category: 'Salary' })).total_count).toBeGreaterThanOrEqual(12);
  const real = await user.add({ amount: '50000' });
  await user.write(removeSample);
  expect(await rows(user)).toEqual(real.transactions);
  expect(await balances(user)).toEqual({ 'حساب اصلی': '-50000' });
});

test('a row that the user has rewritten is theirs, and stays', async () => {
  const user = await newUser();
  await user.write(addSample);
  const [{ id }] = await rows(user);
  await user.write(updateTransactions, { updates: [{ id, description: 'Mine' }] });
  await user.write(removeSample);
  expect(await rows(user)).toMatchObject([{ id, description: 'Mine' }]);
});
