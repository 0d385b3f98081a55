import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { refusal, rows } from '@/tests/support/ledger-checks';
import { saveAccount } from '../accounts/save-account';
import { saveCategory } from '../categories/save-category';
import { saveRecurring } from '../recurring/save-recurring';
import { deleteTransactions } from '../transactions/delete-transactions';
import { updateSelection, updateTransactions } from '../transactions/update-transactions';
import { listChanges } from './list-changes';
import { undoChange, undoRequest } from './undo-change';

useDatabase();

test('restores each field of a 50-row create, update and delete, and can itself be undone', async () => {
  const user = await newUser({ currency: 'KWD' });
  const made = await user.add(
    ...Array.from({ length: 50 }, (_, index) => ({
      amount: `99999999999${index}.999`,
      category: 'Coffee',
      description: `row ${index}`,
    })),
  );
  const ids = made.created_ids;
  const edit = await user.write(updateSelection, { ids, date: '2020-01-01', type: 'income', description: '' });
  const edited = await rows(user);
  await user.write(deleteTransactions, { ids });
  await user.write(undoChange);
  expect(await rows(user)).toEqual(edited);
  await user.write(undoChange);
  expect(await rows(user, { search: 'row' })).toEqual(made.transactions);
  expect(await refusal(user.write(undoChange, { change_id: edit.change_id }))).toBe('CONFLICT');
  const last = await user.write(undoChange);
  expect(await rows(user)).toEqual([]);
  await user.write(undoChange, { change_id: last.change_id });
  expect(await rows(user)).toEqual(made.transactions);
  expect((await user.read(listChanges)).changes.map(({ undone }) => undone)).toEqual([
    false,
    true,
    false,
    false,
    true,
    true,
    false,
  ]);
});

test('refuses, whole, once a row has changed or something relies on it', async () => {
  const user = await newUser();
  const category = await user.write(saveCategory, { name: 'Pets' });
  const made = await user.add({ amount: '1', category: 'Pets' }, { amount: '2' });
  await user.write(updateTransactions, { updates: [{ id: made.created_ids[1], description: 'later' }] });
  for (const { change_id } of [made, category])
    expect(await refusal(user.write(undoChange, { change_id }))).toBe('CONFLICT');
  expect(await rows(user)).toMatchObject([{ category: 'Pets' }, { description: 'later' }]);
});

test('undoing a reply does not bring back what the reply itself took back', async () => {
  const user = await newUser();
  const reply = { requestId: 'one' };
  const add = (amount) =>
    user.tool('CreateTransactions', { transactions: [{ date: '2026-07-15', type: 'expense', amount }] }, reply);
  await add('500');
  await user.tool('UndoChange', {}, reply);
  await add('50');
  await user.write(undoRequest, { request_id: 'one' });
  expect(await rows(user)).toEqual([]);
});

test('no undo sets a recurring item going in an archived account', async () => {
  const user = await newUser();
  await user.write(saveAccount, { name: 'Cash' });
  const { recurring } = await user.write(saveRecurring, { type: 'expense', amount: '1', account: 'Cash' });
  const { change_id } = await user.write(saveRecurring, { id: recurring.id, delete: true });
  await user.write(saveAccount, { account: 'Cash', archived: true });
  expect(await refusal(user.write(undoChange, { change_id }))).toBe('CONFLICT');
});
