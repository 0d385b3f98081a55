import { afterEach, describe, expect, test, vi } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { listAccounts } from './accounts/list-accounts';
import { saveAccount } from './accounts/save-account';
import { listBudgets } from './budgets/list-budgets';
import { setBudget } from './budgets/set-budget';
import { saveCategory } from './categories/save-category';
import { listChanges } from './changes/list-changes';
import { undoChange } from './changes/undo-change';
import { setRate } from './rates/set-rate';
import { listRecurring } from './recurring/list-recurring';
import { saveRecurring } from './recurring/save-recurring';
import { balanceOverTime } from './reports/balance-over-time';
import { summarizeTransactions } from './reports/summarize-transactions';
import { saveRule } from './rules/save-rule';
import { addSample, removeSample } from './sample/sample-data';
import { updateSettings } from './settings';
import { deleteTransactions } from './transactions/delete-transactions';
import { listTransactions } from './transactions/list-transactions';
import { updateSelection, updateTransactions } from './transactions/update-transactions';

useDatabase();

const on = (date) => vi.setSystemTime(`${date}T09:00:00Z`);
afterEach(() => vi.useRealTimers());

const rows = async (user, filter) =>
  (await user.read(listTransactions, { sort: 'date_asc', limit: 100, ...filter })).transactions;
const balances = async (user) =>
  Object.fromEntries((await user.read(listAccounts)).accounts.map(({ name, balance }) => [name, balance]));
const refusal = (work) =>
  work.then(
    () => 'accepted',
    (error) => error.code,
  );

describe('accounts', () => {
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

  test('an unused starter account follows the currency, and no undo brings a row back in the wrong one', async () => {
    const user = await newUser();
    const { change_id } = await user.write(deleteTransactions, { ids: (await user.add({ amount: '10' })).created_ids });
    await updateSettings(user.id, { currency: 'kwd' });
    expect(await balances(user)).toEqual({ 'Main account': '0.000' });
    expect(await refusal(user.write(undoChange, { change_id }))).toBe('CONFLICT');
  });

  test('a combined total needs the user’s own rates, and names those missing', async () => {
    on('2026-07-20');
    const user = await newUser({ currency: 'IRT' });
    expect((await user.read(listAccounts)).combined).toBeNull();
    for (const [currency, opening_balance] of [
      ['USD', '10.50'],
      ['KWD', '1.001'],
      ['IRR', '15'],
    ]) {
      await user.write(saveAccount, { name: currency, currency, opening_balance });
    }
    await user.write(setRate, { currency: 'USD', to_currency: 'IRR', rate: '۹۰۰٬۰۰۰', date: '2026-07-01' });
    await user.write(setRate, { currency: 'USD', rate: '1', date: '2026-06-01' });
    await user.write(setRate, { currency: 'USD', rate: '2', date: '2026-07-21' });
    expect((await user.read(listAccounts)).combined).toMatchObject({ amount: null, missing_rates: ['KWD'] });
    await user.write(setRate, { currency: 'IRT', to_currency: 'KWD', rate: '0.000004' });
    expect((await user.read(listAccounts)).combined).toMatchObject({
      amount: '1195251.5',
      currency: 'IRT',
      missing_rates: [],
    });
  });
});

describe('reports', () => {
  test('months run from payday, unless a calendar month or year is named', async () => {
    on('2026-07-28');
    const user = await newUser({ month_start_day: 27 });
    await user.add(
      { date: '2026-06-27', amount: '80' },
      { date: '2026-07-26', amount: '20' },
      { date: '2026-07-27', amount: '50', category: 'Coffee' },
    );
    const spent = async (input) =>
      (await user.read(summarizeTransactions, { group_by: 'month', ...input })).series[0].groups.map((group) => [
        group.date_from,
        group.spending,
      ]);
    expect(await spent({})).toEqual([
      ['2026-06-27', '100.00'],
      ['2026-07-27', '50.00'],
    ]);
    expect((await spent({ period: '2026' })).slice(5, 7)).toEqual([
      ['2026-06-01', '80.00'],
      ['2026-07-01', '70.00'],
    ]);
    expect((await spent({ period: '1405', calendar: 'jalali' })).slice(3, 5)).toEqual([
      ['2026-06-22', '80.00'],
      ['2026-07-23', '70.00'],
    ]);
    expect((await user.read(summarizeTransactions, { compare: true })).series).toMatchObject([
      {
        spending_change: '-50.00',
        spending_change_percent: -50,
        groups: [
          { label: 'Coffee', previous_spending: '0.00' },
          { category_id: 0, previous_spending: '100.00' },
        ],
      },
    ]);
    const { series } = await user.read(balanceOverTime, { date_from: '2026-07-01', date_to: '2026-12-31' });
    expect(series[0].points.map(({ balance }) => balance)).toEqual(['-100.00', '-150.00']);
    expect(await refusal(user.read(summarizeTransactions, { group_by: 'day', date_from: '1900-01-02' }))).toBe(
      'INVALID_ARGUMENTS',
    );
  });
});

describe('budgets', () => {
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
});

describe('recurring items', () => {
  const rent = { type: 'expense', amount: '1000', category: 'Housing' };
  const dates = async (user) => (await rows(user)).map((row) => row.calendar_date ?? row.date);

  test('the 31st survives short months, and each is posted once after downtime, whoever looks', async () => {
    on('2026-01-10');
    const user = await newUser();
    await user.write(saveRecurring, { ...rent, day: 31, end_date: '2026-04-30' });
    expect((await user.read(listRecurring)).upcoming).toMatchObject([{ date: '2026-01-31' }]);
    on('2026-09-01');
    await Promise.all(Array.from({ length: 10 }, () => rows(user)));
    expect(await dates(user)).toEqual(['2026-01-31', '2026-02-28', '2026-03-31', '2026-04-30']);
    expect(await user.read(listRecurring)).toMatchObject({ recurring: [{ next_date: null }], upcoming: [] });
  });

  test('the last day of Esfand follows leap years', async () => {
    on('2025-03-01');
    const user = await newUser({ calendar: 'jalali' });
    await user.write(saveRecurring, { ...rent, frequency: 'yearly', next_date: '1403-12-30', calendar: 'jalali' });
    on('2030-04-01');
    expect(await dates(user)).toEqual([
      '1403-12-30',
      '1404-12-29',
      '1405-12-29',
      '1406-12-29',
      '1407-12-29',
      '1408-12-30',
    ]);
  });

  test('neither undoing a posting nor undoing an edit posts anything again', async () => {
    on('2026-01-05');
    const user = await newUser();
    const { recurring } = await user.write(saveRecurring, rent);
    const edit = await user.write(saveRecurring, { id: recurring.id, amount: '1100' });
    on('2026-02-05');
    const [posting] = (await user.read(listChanges)).changes;
    expect(posting).toMatchObject({ source: 'recurring', rows: [{ after: { amount: '1100.00' } }] });
    await user.write(undoChange, { change_id: posting.change_id });
    await user.write(undoChange, { change_id: edit.change_id });
    expect(await dates(user)).toEqual(['2026-01-05']);
    expect((await user.read(listRecurring)).recurring).toMatchObject([{ amount: '1000.00', next_date: '2026-03-05' }]);
  });
});

describe('categories and rules', () => {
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
});

describe('undo', () => {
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
});

describe('sample data', () => {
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
});
