import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CALENDARS } from '@/lib/calendar/calendar-names';
import { addDays } from '@/lib/calendar/iso-date';
import { toMinor } from '@/lib/money/decimal';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { listAccounts } from './accounts/list-accounts';
import { balanceOverTime } from './reports/balance-over-time';
import { summarizeTransactions } from './reports/summarize-transactions';
import { listTransactions } from './transactions/list-transactions';

useDatabase();

const date = fc.nat(150).map((days) => addDays('2026-01-01', days));
const amount = fc.integer({ min: 1, max: 10 ** 9 }).map(String);
const account = fc.constantFrom('Main account', 'Cash', 'Kuwait');
const category = fc.constantFrom('Coffee', 'Bills', 'Gifts', '');
const row = fc.oneof(
  fc.record({ date, amount, account, category, type: fc.constantFrom('expense', 'expense', 'refund') }),
  fc.record({ date, amount, account, type: fc.constantFrom('income', 'adjustment') }),
  fc
    .record({ date, amount, account, to_account: account, type: fc.constant('transfer') })
    .map((move) => ({ ...move, to_amount: move.amount })),
);
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc
      .array(row, { minLength: 1, maxLength: 3 })
      .map((transactions) => () => ['CreateTransactions', { transactions }]),
  },
  fc.tuple(fc.nat(), row).map(([pick, fields]) => (known) => [
    'UpdateTransactions',
    { updates: [{ id: known.row(pick), ...fields }] },
  ]),
  fc.nat().map((pick) => (known) => ['DeleteTransactions', { ids: [known.row(pick)] }]),
  { weight: 2, arbitrary: fc.nat().map((pick) => (known) => ['UndoChange', { change_id: known.change(pick) }]) },
  fc.record({ account, balance: amount }).map((input) => () => ['SaveAccount', input]),
  fc.record({ account, opening_balance: amount }).map((input) => () => ['SaveAccount', input]),
  fc.record({ category, merge_into: category }).map((input) => () => ['SaveCategory', input]),
);

const sum = (amounts) => amounts.reduce((total, part) => total + part, 0n);
const SIGNS = { expense: -1n, transfer: -1n, income: 1n, refund: 1n, adjustment: 1n };

async function state(user) {
  const { transactions, truncated } = await user.read(listTransactions, { limit: 100 });
  expect(truncated).toBe(false);
  return { transactions, accounts: (await user.read(listAccounts)).accounts };
}

async function checkFigures(user, [date_from, date_to]) {
  const { transactions, accounts } = await state(user);
  for (const { name, currency, opening_balance, balance } of accounts) {
    const out = transactions
      .filter((one) => one.account === name)
      .map((one) => SIGNS[one.type] * toMinor(one.amount, currency));
    const arrived = transactions
      .filter((one) => one.to_account === name)
      .map((one) => toMinor(one.to_amount, currency));
    expect(toMinor(balance, currency)).toBe(toMinor(opening_balance, currency) + sum(out) + sum(arrived));
    const { series } = await user.read(balanceOverTime, { account: name });
    expect(series[0].points.at(-1).balance).toBe(balance);
  }

  const inRiyals = (figures, key) => toMinor(figures.find(({ currency }) => currency === 'SAR')?.[key] ?? '0', 'SAR');
  const spent = transactions.filter(
    (one) => one.currency === 'SAR' && one.date >= date_from && one.date <= date_to && /expense|refund/.test(one.type),
  );
  const spending = sum(spent.map((one) => -SIGNS[one.type] * toMinor(one.amount, 'SAR')));
  expect(inRiyals((await user.tool('ListTransactions', { date_from, date_to })).data.spending, 'amount')).toBe(
    spending,
  );
  for (const group_by of ['category', 'account', 'week', 'month']) {
    const { series, filter } = await user.read(summarizeTransactions, { group_by, date_from, date_to });
    const groups = series.find(({ currency }) => currency === 'SAR')?.groups ?? [];
    expect([inRiyals(series, 'spending'), sum(groups.map((group) => toMinor(group.spending, 'SAR')))]).toEqual([
      spending,
      spending,
    ]);
    for (const group of groups.slice(0, 2)) {
      const mark = {
        category: group.category_id,
        account: group.account_id,
        date_from: group.date_from ?? date_from,
        date_to: group.date_to ?? date_to,
      };
      expect(inRiyals((await user.read(listTransactions, { ...filter, ...mark })).spending, 'amount')).toBe(
        toMinor(group.spending, 'SAR'),
      );
    }
  }
}

test('after any writes and undos, balances equal their rows, all totals agree, and undoing everything restores the start', async () => {
  const settings = fc.record({ calendar: fc.constantFrom(...CALENDARS), month_start_day: fc.constantFrom(1, 1, 27) });
  const written = new Set();
  const check = async (own, steps, range) => {
    const user = await newUser(own);
    await user.tool('SaveAccount', { name: 'Cash', opening_balance: '-12.34' });
    await user.tool('SaveAccount', { name: 'Kuwait', currency: 'KWD' });
    const start = await state(user);
    const [rowIds, changeIds] = [[], []];
    const known = {
      row: (pick) => rowIds[pick % rowIds.length] ?? 0,
      change: (pick) => changeIds[pick % changeIds.length] ?? 0,
    };
    for (const next of steps) {
      const [name, input] = next(known);
      const { ok, code, data } = await user.tool(name, input);
      expect(code).not.toBe('INTERNAL');
      if (!ok) continue;
      written.add(name);
      rowIds.push(...(data.created_ids ?? []));
      changeIds.push(data.change_id);
    }
    await checkFigures(user, range.sort());
    for (const change_id of changeIds.reverse())
      expect(await user.tool('UndoChange', { change_id })).toMatchObject({ ok: true });
    expect(await state(user)).toEqual(start);
  };
  await fc.assert(
    fc.asyncProperty(settings, fc.array(step, { minLength: 15, maxLength: 25 }), fc.tuple(date, date), check),
    { numRuns: 12 },
  );
  expect(written.size).toBe(6);
});
