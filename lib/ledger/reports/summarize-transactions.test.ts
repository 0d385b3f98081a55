import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { on, refusal } from '@/tests/support/ledger-checks';
import { balanceOverTime } from './balance-over-time';
import { summarizeTransactions } from './summarize-transactions';

useDatabase();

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

test.each([
  [{ period: 'this_month', calendar: 'gregorian' }, '2026-08-23', '2026-09-22'],
  [{ period: 'this_month' }, '2026-08-23', '2026-09-22'],
  [{ date_from: '2026-09-23', date_to: '2026-10-22' }, '2026-08-23', '2026-09-22'],
  [{ date_from: '2026-07-01', date_to: '2026-07-31' }, '2026-06-01', '2026-06-30'],
])('a whole month is compared with the whole month before, however it is written: %o', async (input, from, to) => {
  on('2026-10-02');
  const user = await newUser({ calendar: 'jalali' });
  const { previous } = await user.read(summarizeTransactions, { compare: true, ...input });
  expect(previous).toEqual({ date_from: from, date_to: to });
});
