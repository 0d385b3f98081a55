import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { on } from '@/tests/support/ledger-checks';
import { saveCategory } from '../categories/save-category';
import { updateSettings } from '../settings';
import { listBudgets } from './list-budgets';
import { setBudget } from './set-budget';

useDatabase();

test('show what is left and the pace, and a new amount leaves earlier months alone', async () => {
  on('2026-08-25');
  const user = await newUser({ calendar: 'jalali' });
  await user.write(setBudget, { category: 'Coffee', amount: '100' });
  on('2026-10-02');
  await user.write(setBudget, { category: 'Coffee', amount: '300' });
  const category = 'Coffee';
  await user.add(
    { date: '2026-09-22', amount: '101', category },
    { date: '2026-09-23', amount: '130', category },
    { date: '2026-10-01', amount: '10', category, type: 'refund' },
  );
  expect(await user.read(listBudgets)).toMatchObject({
    date_from: '2026-09-23',
    days_left: 21,
    budgets: [{ spent: '120.00', left: '180.00', expected: '100.00', per_day: '8.57', percent: 40, pace: 'fast' }],
  });
  expect((await user.read(listBudgets, { period: 'last_month' })).budgets).toMatchObject([
    { left: '-1.00', pace: 'over', per_day: null },
  ]);
  await user.write(setBudget, { category: 'Coffee', amount: '0' });
  expect((await user.read(listBudgets)).budgets).toEqual([]);
});

test('a budget set in rial is the same budget after a switch to toman', async () => {
  on('2026-06-10');
  const user = await newUser({ currency: 'IRR' });
  await user.write(setBudget, { category: 'Coffee', amount: '1000' });
  await user.write(setBudget, { category: 'Bills', amount: '500' });
  await updateSettings(user.id, { currency: 'IRT' });
  on('2026-07-10');
  await user.write(setBudget, { category: 'Coffee', amount: '200' });
  expect((await user.read(listBudgets)).totals).toMatchObject([{ amount: '250', currency: 'IRT' }]);
  await user.write(saveCategory, { category: 'Bills', merge_into: 'Coffee' });
  expect((await user.read(listBudgets)).budgets).toMatchObject([{ amount: '250' }]);
  await user.write(setBudget, { category: 'Coffee', amount: '0', currency: 'IRR' });
  expect((await user.read(listBudgets)).budgets).toEqual([]);
});
