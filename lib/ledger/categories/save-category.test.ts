import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { on, refusal, rows } from '@/tests/support/ledger-checks';
import { listBudgets } from '../budgets/list-budgets';
import { setBudget } from '../budgets/set-budget';
import { undoChange } from '../changes/undo-change';
import { saveRule } from '../rules/save-rule';
import { updateSettings } from '../settings';
import { saveCategory } from './save-category';

useDatabase();

test('merging moves rows and rules and adds budgets up; one undo parts them again', async () => {
  const user = await newUser();
  await user.add({ amount: '1', category: 'Coffee' });
  await user.write(saveRule, { text: 'latte', category: 'Coffee' });
  await user.write(setBudget, { category: 'Coffee', amount: '100' });
  await user.write(setBudget, { category: 'Restaurants', amount: '400' });
  const before = [await rows(user), await user.read(listBudgets)];
  expect(await refusal(user.write(saveCategory, { category: 'Coffee', delete: true }))).toBe('CONFLICT');
  expect(await refusal(user.write(saveCategory, { category: 'Coffee', merge_into: 'Salary' }))).toBe(
    'INVALID_ARGUMENTS',
  );
  await user.write(saveCategory, { category: 'Coffee', merge_into: 'Restaurants' });
  expect([await rows(user), (await user.read(listBudgets)).budgets]).toMatchObject([
    [{ category: 'Restaurants' }],
    [{ amount: '500.00' }],
  ]);
  await user.write(undoChange);
  expect([await rows(user), await user.read(listBudgets)]).toEqual(before);
});

test('starter names follow the language until they are renamed', async () => {
  const user = await newUser();
  await user.add({ amount: '1', category: 'Coffee' }, { amount: '1', category: 'Bills' });
  await user.write(saveCategory, { category: 'Bills', name: 'Utilities' });
  expect(await updateSettings(user.id, { locale: 'fa' })).toMatchObject({ digits: 'eastern' });
  expect(await rows(user)).toMatchObject([{ category: 'قهوه', account: 'حساب اصلی' }, { category: 'Utilities' }]);
});

test('a renamed starter gives up its old name', async () => {
  const user = await newUser();
  await user.write(saveCategory, { category: 'Gifts', name: 'Pets' });
  expect(await refusal(user.add({ amount: '1', category: 'Gifts' }))).toBe('INVALID_ARGUMENTS');
  await user.write(saveCategory, { name: 'Gifts' });
  expect((await user.add({ amount: '1', category: 'gifts' })).transactions).toMatchObject([{ category: 'Gifts' }]);
});

test('a category whose budget still runs is not deleted, whichever month was set last', async () => {
  on('2026-07-10');
  const user = await newUser();
  await user.write(setBudget, { category: 'Coffee', amount: '100' });
  await user.write(setBudget, { category: 'Coffee', amount: '0', period: 'last_month' });
  expect(await refusal(user.write(saveCategory, { category: 'Coffee', delete: true }))).toBe('CONFLICT');
});

test('two budgets that together pass the largest amount are not merged', async () => {
  const user = await newUser({ currency: 'KWD' });
  for (const category of ['Coffee', 'Bills']) await user.write(setBudget, { category, amount: '1000000000000000' });
  expect(await refusal(user.write(saveCategory, { category: 'Coffee', merge_into: 'Bills' }))).toBe(
    'INVALID_ARGUMENTS',
  );
  expect((await user.read(listBudgets)).budgets).toHaveLength(2);
});
