import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { balances, refusal } from '@/tests/support/ledger-checks';
import { undoChange } from './changes/undo-change';
import { updateSettings } from './settings';
import { deleteTransactions } from './transactions/delete-transactions';

useDatabase();

test('an unused starter account follows the currency, and no undo brings a row back in the wrong one', async () => {
  const user = await newUser();
  const { change_id } = await user.write(deleteTransactions, { ids: (await user.add({ amount: '10' })).created_ids });
  await updateSettings(user.id, { currency: 'kwd' });
  expect(await balances(user)).toEqual({ 'Main account': '0.000' });
  expect(await refusal(user.write(undoChange, { change_id }))).toBe('CONFLICT');
});
