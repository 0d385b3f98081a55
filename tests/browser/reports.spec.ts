import fc from 'fast-check';
import { runTool } from '@/lib/assistant/tools/run-tool';
import { todayIn } from '@/lib/calendar/today';
import { translator } from '@/lib/i18n/translator';
import { ChatPage } from '@/tests/support/chat-page';
import { submitDialog } from '@/tests/support/dialogs';
import { addRow, api } from '@/tests/support/http-ledger';
import { visit, watchProblems } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';

const step = fc.record({
  date: fc.constantFrom('2025-09-22', '2025-09-23', '2025-10-01', '2025-10-22', '2025-10-23'),
  cents: fc.integer({ min: 1, max: 9999 }),
  kind: fc.constantFrom(
    { category: 'Coffee' },
    { category: 'Bills' },
    {},
    { type: 'refund', category: 'Coffee' },
    { type: 'income' },
    { type: 'adjustment' },
    { type: 'transfer', to_account: 'Cash' },
  ),
  undone: fc.constantFrom(false, false, false, true),
});

test('after random writes and undos, the report, the tool and the transactions page give the same total', async ({
  page,
  pageUser,
}) => {
  await api(pageUser, 'accounts', { name: 'Cash' });
  let cents = 0;
  for (const { date, kind, undone, ...row } of fc.sample(step, { seed: 5, numRuns: 40, unbiased: true })) {
    await addRow(pageUser, { date, amount: (row.cents / 100).toFixed(2), ...kind });
    if (undone) await api(pageUser, `changes/${(await api(pageUser, 'changes')).changes[0].change_id}/undo`, {});
    else if (date >= '2025-09-23' && date <= '2025-10-22')
      cents += row.cents * ({ expense: 1, refund: -1 }[kind.type ?? 'expense'] ?? 0);
  }
  const total = (cents / 100).toFixed(2);
  expect(cents).toBeGreaterThan(0);

  const mehr = { period: '1404-07', calendar: 'jalali' };
  const caller = { userId: pageUser.id, source: 'assistant', t: translator({ locale: 'en', digits: 'latin' }) };
  const [series] = (await runTool(caller, 'SummarizeTransactions', mehr)).data.series;
  expect(series.spending).toBe(total);
  expect((await runTool(caller, 'ListTransactions', mehr)).data.spending).toEqual([{ currency: 'SAR', amount: total }]);
  for (const path of ['/transactions?', '/reports?view=flow&', '/reports?view=comparison&', '/reports?']) {
    await page.goto(path + new URLSearchParams(mehr));
    await expect(page.getByRole('definition').filter({ hasText: total }).first(), path).toBeVisible();
  }
  const { spending } = series.groups.find(({ label }) => label === 'Bills');
  await page.getByRole('link', { name: 'Bills' }).filter({ hasText: spending }).click();
  await expect(page).toHaveURL(/\/transactions/);
  await expect(page.getByRole('definition')).toHaveText([`${spending} SAR`]);
});

test('the period and calendar live in the address, and a bad one is named', async ({ page, pageUser }) => {
  // Ramadan 1446 ran from 1 to 29 March 2025.
  await addRow(pageUser, { date: '2025-02-28', amount: '40', category: 'Groceries' });
  await addRow(pageUser, { date: '2025-03-29', amount: '50', category: 'Groceries' });
  await addRow(pageUser, { date: '2025-03-30', amount: '7', category: 'Groceries' });
  const bar = page.getByRole('link', { name: 'Groceries' });
  await visit(page, '/reports?view=comparison&period=1446-09&calendar=hijri');
  await expect(page.getByText('Ramadan 1446')).toBeVisible();
  await expect(bar).toContainText(/50\.00.*Before: 40\.00.*\+25%/);
  await page.getByRole('link', { name: 'Next period' }).click();
  await expect(page).toHaveURL(/period=1446-10&calendar=hijri/);
  await expect(bar).toContainText(/7\.00.*Before: 50\.00/);

  await page.getByRole('button', { name: 'Period and account' }).click();
  await page.getByRole('link', { name: 'Gregorian' }).click();
  await expect(page.getByText('April 2025')).toBeVisible();
  await page.getByRole('button', { name: 'Period and account' }).click();
  await submitDialog(page, { From: '2025-02-28', To: '2025-03-29' }, 'Show');
  await expect(bar).toContainText('90.00');

  await page.goto('/reports?date_from=1404-12-30&calendar=jalali');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('1404-12-30');
  await page.getByRole('link', { name: 'Show this month' }).click();
  await expect(page.getByText('Nothing to show for this period')).toBeVisible();
});

test('a new ledger’s charts start with its first month', async ({ page, pageUser }) => {
  const date = todayIn('Asia/Riyadh');
  await addRow(pageUser, { date, amount: '20' });
  await page.goto('/reports?view=flow');
  await expect(page.getByRole('figure').getByRole('link').nth(1)).toHaveAttribute(
    'href',
    new RegExp(`date_from=${date.slice(0, 8)}01`),
  );
});

test('the chat draws a summary as the same chart, whose marks lead to their rows', async ({
  page,
  pageUser,
  provider,
}) => {
  await addRow(pageUser, { date: '2026-06-10', amount: '40', category: 'Coffee' });
  await addRow(pageUser, { date: '2026-07-10', amount: '55', category: 'Coffee' });
  const calls = [
    { name: 'SummarizeTransactions', arguments: { period: '2026-07', compare: true } },
    { name: 'SummarizeTransactions', arguments: { period: '2026', group_by: 'month' } },
  ];
  const { message } = await provider.script([{ calls }, { text: 'Here it is.' }]);
  await visit(page, '/assistant');
  const chat = new ChatPage(page);
  await chat.send(message);
  await expect(chat.text).toHaveText('Here it is.');
  await expect(page.getByRole('link', { name: 'Coffee' })).toContainText(/55\.00.*Before: 40\.00/);
  await page.getByRole('link', { name: 'June 2026: Spending 40.00' }).click();
  await expect(page).toHaveURL(/\/transactions/);
  await expect(page.getByRole('definition')).toHaveText([/40\.00/]);
});

test.describe('in Persian, on a phone', () => {
  test.use({ profile: { locale: 'fa', currency: 'IRT' }, hasTouch: true, viewport: { width: 390, height: 800 } });

  test('a chart runs from right to left, and works by keyboard, by touch and as a table', async ({
    page,
    pageUser,
  }) => {
    const problems = watchProblems(page);
    await addRow(pageUser, { date: '2025-03-21', type: 'income', amount: '900' });
    await addRow(pageUser, { date: '2025-04-21', amount: '200' });
    await visit(page, '/reports?view=balance&period=1404&calendar=jalali');
    const first = page.getByRole('link', { name: 'فروردین ۱۴۰۴: موجودی ۹۰۰' });
    const second = page.getByRole('link', { name: 'اردیبهشت ۱۴۰۴: موجودی ۷۰۰' });
    const readout = page.getByRole('figure').getByRole('definition');
    expect((await first.boundingBox()).x).toBeGreaterThan((await second.boundingBox()).x);

    await first.focus();
    await page.keyboard.press('ArrowLeft');
    await expect(second).toBeFocused();
    await page.getByText('نمایش به‌صورت جدول').click();
    await expect(page.getByRole('row', { name: 'اردیبهشت' })).toContainText('۷۰۰');
    await first.tap();
    await expect(readout).toContainText('۹۰۰');
    await expect(page).toHaveURL(/\/reports/);
    await first.tap();
    await expect(page).toHaveURL(/\/transactions\?date_from=2025-03-21&date_to=2025-04-20/);
    expect(problems).toEqual([]);
  });
});
