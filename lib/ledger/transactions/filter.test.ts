import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { rows } from '@/tests/support/ledger-checks';

useDatabase();

test('income filed under “Other” is found under “Other”', async () => {
  const user = await newUser();
  await user.add({ amount: '1', category: 'Other' }, { amount: '2', category: 'Other', type: 'income' });
  expect(await rows(user, { category: 'Other', type: 'income' })).toMatchObject([{ amount: '2.00' }]);
  expect(await rows(user, { category: 'Other' })).toMatchObject([{ amount: '1.00' }]);
});
