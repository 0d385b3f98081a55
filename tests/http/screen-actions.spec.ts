import { addRow, api } from '@/tests/support/http-ledger';
import { fetcher } from '@/tests/support/http-user';
import { secondUser } from '@/tests/support/second-user';
import { callAction, formOf } from '@/tests/support/server-action';
import { expect, test } from '@/tests/support/test';

test.skip(Boolean(process.env.TEST_DEV), 'Actions are looked up in the build');

test(
  secondUser(
    'accounts/saveAccountAction',
    'budgets/setBudgetAction',
    'budgets/endBudgetAction',
    'categories/saveCategoryAction',
    'rates/setRateAction',
    'rates/deleteRateAction',
    'recurring/saveRecurringAction',
    'recurring/stopRecurringAction',
    'rules/saveRuleAction',
    'rules/applyRuleAction',
    'rules/deleteRuleAction',
  ),
  async ({ app, user, newUser }) => {
    const make = async (name, fields) => (await callAction(user, name, formOf(fields))).data;
    const date = '2026-07-15';
    const account = (await make('accounts/saveAccountAction', { name: 'Private purse' })).account.id;
    const category = (await make('categories/saveCategoryAction', { name: 'Private hobby' })).category.id;
    const { rule } = await make('rules/saveRuleAction', { text: 'Private shop', category });
    const { rate } = await make('rates/setRateAction', { currency: 'USD', rate: '3.7519' });
    const item = { type: 'expense', amount: '5', description: 'Private club', next_date: '2100-01-01' };
    const { recurring } = await make('recurring/saveRecurringAction', item);
    await make('budgets/setBudgetAction', { category, amount: '300', date });
    await addRow(user, { amount: '18', account, category, description: 'Private shop' });
    const before = await api(user, 'changes');

    const other = await newUser();
    for (const [name, input] of [
      ['accounts/saveAccountAction', formOf({ account, name: 'Taken' })],
      ['accounts/saveAccountAction', formOf({ account, balance: '1' })],
      ['accounts/saveAccountAction', formOf({ account, delete: 'true' })],
      ['budgets/setBudgetAction', formOf({ category, amount: '1' })],
      ['budgets/endBudgetAction', { category, currency: 'SAR', date }],
      ['categories/saveCategoryAction', formOf({ category, name: 'Taken' })],
      ['categories/saveCategoryAction', formOf({ category: 'Coffee', merge_into: category })],
      ['rates/setRateAction', formOf({ delete_id: rate.id })],
      ['rates/deleteRateAction', rate.id],
      ['recurring/saveRecurringAction', formOf({ id: recurring.id, amount: '1' })],
      ['recurring/saveRecurringAction', formOf({ ...item, account })],
      ['recurring/stopRecurringAction', recurring.id],
      ['rules/saveRuleAction', formOf({ text: 'shop', category })],
      ['rules/applyRuleAction', { text: 'shop', category }],
      ['rules/deleteRuleAction', rule.id],
    ]) {
      const refused = { ok: false, message: expect.stringMatching(/not found|There is no/) };
      expect(await callAction(other, name, input), name).toMatchObject(refused);
      expect(await callAction({ fetch: fetcher(app.url) }, name, input), name).toEqual({ redirect: '/sign-in' });
    }
    const applied = await callAction(other, 'rules/applyRuleAction', { text: 'shop', category: 'Coffee' });
    expect(applied.data.moved_count).toBe(0);
    expect(await api(user, 'changes')).toEqual(before);

    for (const [path, secret] of [
      ['/accounts', 'Private purse'],
      ['/budgets', 'Private hobby'],
      ['/categories', 'Private hobby'],
      ['/rates', '3.7519'],
      ['/recurring', 'Private club'],
      ['/rules', 'Private shop'],
      ['/reports?period=2026-07', 'Private hobby'],
      [`/reports?view=balance&account=${account}`, 'Private purse'],
    ]) {
      expect(await (await user.fetch(path)).text(), path).toContain(secret);
      expect(await (await other.fetch(path)).text(), path).not.toContain(secret);
    }
  },
);
