import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromEntries } from '@/lib/input/parse-input';
import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { groupLink } from './summary-marks';

useDatabase();

const row = fc.record({
  date: fc.constantFrom('2026-06-26', '2026-06-27', '2026-07-01', '2026-07-22', '2026-07-23'),
  amount: fc.integer({ min: 1, max: 900 }).map(String),
  account: fc.constantFrom('Main account', 'Cash', 'Dinars'),
  description: fc.constantFrom('a & b', 'c'),
});
const kinds = [
  { category: 'Coffee' },
  { category: 'Bills' },
  { type: 'refund', category: 'Coffee' },
  { type: 'income', category: 'Salary' },
  { type: 'income' },
  { type: 'adjustment' },
  {},
];

test.each([
  { group_by: 'category' },
  { group_by: 'account', search: 'a & b', period: '1405-04', calendar: 'jalali' },
  { group_by: 'month', date_from: '2026-06-01', date_to: '2026-07-22', category: ['Coffee', 'Salary'] },
  { group_by: 'category', min_amount: '300', type: 'expense' },
])('each mark of %o links to exactly the rows that it adds up', async (asked) => {
  const user = await newUser({ month_start_day: 27 });
  await user.write(saveAccount, { name: 'Cash' });
  await user.write(saveAccount, { name: 'Dinars', currency: 'KWD' });
  await user.add(...fc.sample(row, { seed: 5, numRuns: 49 }).map((one, index) => ({ ...one, ...kinds[index % 7] })));

  const summary = await user.read(summarizeTransactions, asked);
  const marks = summary.series.flatMap((series) => series.groups.map((group) => ({ series, group })));
  expect(marks.length).toBeGreaterThan(1);
  for (const { series, group } of marks) {
    const link = new URL(groupLink(summary, series, group, ['spending', 'income']), 'http://localhost');
    const list = await user.read(listTransactions, fromEntries(link.searchParams));
    const income = list.totals.find(({ type }) => type === 'income');
    expect([list.total_count, Number(list.spending[0]?.amount ?? 0), Number(income?.amount ?? 0)]).toEqual([
      group.count,
      Number(group.spending),
      Number(group.income),
    ]);
  }
});
