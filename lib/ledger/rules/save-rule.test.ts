import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { rows } from '@/tests/support/ledger-checks';
import { undoChange } from '../changes/undo-change';
import { saveRule } from './save-rule';

useDatabase();

test('a rule files new rows, moves past ones as one change, and yields to a more exact one', async () => {
  const user = await newUser();
  await user.add(
    { amount: '1', description: 'CAREEM ride' },
    { amount: '2', description: 'Careem Food' },
    { amount: '3', description: 'careem', type: 'income' },
  );
  await user.write(saveRule, { text: 'careem food', category: 'Restaurants' });
  const applied = await user.write(saveRule, { text: 'Careem', category: 'Transport', apply_to_past: true });
  await user.add(
    { amount: '4', description: 'Careem food 12' },
    { amount: '5', description: 'careem', category: 'Travel' },
  );
  const categories = async () => (await rows(user)).map((row) => row.category);
  expect([applied.moved_count, await categories()]).toEqual([1, ['Transport', null, null, 'Restaurants', 'Travel']]);
  await user.write(undoChange, { change_id: applied.change_id });
  expect(await categories()).toEqual([null, null, null, 'Restaurants', 'Travel']);
});

test('neither a rule nor a search joins two Latin words, but both find a Persian compound', async () => {
  const user = await newUser();
  await user.add({ amount: '1', description: 'Club errand' }, { amount: '2', description: 'Uber' });
  await user.write(saveRule, { text: 'uber', category: 'Transport', apply_to_past: true });
  await user.write(saveRule, { text: 'کتاب‌فروشی', category: 'Education' });
  await user.add({ amount: '3', description: 'Club errand' }, { amount: '4', description: 'کتاب فروشی' });
  expect((await rows(user)).map((row) => row.category)).toEqual([null, 'Transport', null, 'Education']);
  expect(await rows(user, { search: 'uber' })).toMatchObject([{ amount: '2.00' }]);
  expect(await rows(user, { search: 'کتابفروشی' })).toMatchObject([{ amount: '4.00' }]);
});
