import { addDays } from '@/lib/calendar/iso-date';
import { todayIn } from '@/lib/calendar/today';
import { completeDialog, submitDialog, undoToast } from '@/tests/support/dialogs';
import { addRow, api, rowsOf } from '@/tests/support/http-ledger';
import { visit } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';

const row = (page, hasText) => page.getByRole('main').getByRole('listitem').filter({ hasText });

test('a budget runs from payday to payday in the Jalali calendar, and earlier months keep theirs', async ({
  page,
  pageUser,
}) => {
  await api(pageUser, 'settings', { calendar: 'jalali', month_start_day: 27 }, 'PATCH');
  // 27 Mehr 1404 was 19 October 2025.
  await addRow(pageUser, { date: '2025-10-18', amount: '70', category: 'Coffee' });
  await addRow(pageUser, { date: '2025-10-19', amount: '130', category: 'Coffee' });
  await addRow(pageUser, { date: '2025-10-20', amount: '10', category: 'Coffee', type: 'refund' });
  await visit(page, '/budgets?date=2025-10-18');
  await expect(page.getByText('27 Shahrivar – 26 Mehr 1404')).toBeVisible();
  await page.getByRole('button', { name: 'Add budget' }).click();
  await submitDialog(page, { Category: 'Coffee', 'Amount each month': 'lots' });
  await expect(page.getByLabel('Amount each month')).toHaveAccessibleDescription(/“lots”/);
  await submitDialog(page, { 'Amount each month': '۱۰۰' });
  await expect(row(page, 'Coffee')).toContainText(/30\.00.SARLeft/);

  await page.getByRole('link', { name: 'Next period' }).click();
  await expect(row(page, 'Coffee')).toContainText(/20\.00.SAROver/);
  await completeDialog(page, 'Edit “Coffee”', {}, 'End budget');
  await expect(page.getByText('No budgets for this month')).toBeVisible();
  await undoToast(page, 'has no budget');
  await completeDialog(page, 'Edit “Coffee”', { 'Amount each month': '500' });
  await expect(row(page, 'Coffee')).toContainText(/380\.00.SARLeft/);
  await page.getByRole('link', { name: 'Previous period' }).click();
  await expect(row(page, 'Coffee')).toContainText(/30\.00.SARLeft/);

  await page.goto('/');
  await expect(row(page, 'Coffee').filter({ hasText: 'On track' })).toContainText(/500\.00.SARLeft/);
  const { days_left } = await (await pageUser.fetch('/api/v1/budgets')).json();
  await expect(page.getByText(days_left === 1 ? 'Last day' : `${days_left} days left`, { exact: true })).toBeVisible();
  await page.goto('/budgets?date=2025-02-30');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('2025-02-30');
});

test('a recurring item refuses a day that the calendar lacks, shows what is coming, and can be stopped', async ({
  page,
  pageUser,
}) => {
  await api(pageUser, 'settings', { calendar: 'jalali' }, 'PATCH');
  await visit(page, '/recurring');
  await page.getByRole('button', { name: 'Add a recurring item' }).click();
  await submitDialog(page, { Amount: '900', Description: 'Rent', Category: 'Housing', 'Next date': '1404/12/30' });
  await expect(page.getByLabel('Next date')).toHaveAccessibleDescription(/1404\/12\/30/);
  await expect(page.getByLabel('Description')).toHaveValue('Rent');
  await page.getByLabel('Yearly').check();
  await page.getByLabel('Always on the month’s last day').check();
  await submitDialog(page, { 'Next date': '1450/12/05' });
  await expect(row(page, 'Rent')).toContainText('Yearly on the last day of Esfand');

  await page.getByRole('button', { name: 'Edit “Rent”' }).click();
  await page.getByLabel('Weekly').check();
  await submitDialog(page, { 'Next date': addDays(todayIn('Asia/Riyadh'), -4) });
  await expect(row(page, /In [23] days/)).toContainText('−900.00');
  expect(await rowsOf(pageUser)).toMatchObject([{ description: 'Rent', category: 'Housing', amount: '900.00' }]);

  await completeDialog(page, 'Edit “Rent”', {}, 'Stop repeating');
  await expect(page.getByText('Nothing repeats yet')).toBeVisible();
  await undoToast(page, 'Stopped');
  await page.goto('/');
  await expect(row(page, /In [23] days/)).toContainText('Rent');
  expect(await rowsOf(pageUser)).toHaveLength(1);
});

test('a category in use is merged rather than deleted, and loses no row', async ({ page, pageUser }) => {
  await addRow(pageUser, { amount: '18', category: 'Coffee' });
  await visit(page, '/categories');
  await page.getByRole('button', { name: 'Add category' }).click();
  await submitDialog(page, { Name: 'coffee' });
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription(/already used/);
  await submitDialog(page, { Name: '<b>Treats</b>' });
  await completeDialog(page, 'Edit “<b>Treats</b>”', { Name: 'Treats' }, 'Rename');

  await page.getByRole('button', { name: 'Edit “Coffee”' }).click();
  await submitDialog(page, {}, 'Delete');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Merge it into another category');
  await submitDialog(page, { 'Merge into': 'Treats' }, 'Merge');
  await expect(row(page, /^Treats/)).toContainText('1 transaction');
  await expect(row(page, /^Coffee/)).toHaveCount(0);
  await undoToast(page, 'Merged');
  expect(await rowsOf(pageUser)).toMatchObject([{ category: 'Coffee' }]);
  await completeDialog(page, 'Edit “Treats”', {}, 'Delete');
  await expect(row(page, /^Treats/)).toHaveCount(0);
});

test('a rule moves past rows as one change that can be undone', async ({ page, pageUser }) => {
  for (const description of ['CAREEM ride', 'Bakery', 'careem']) await addRow(pageUser, { amount: '9', description });
  const categories = async () => (await rowsOf(pageUser)).map(({ category }) => category);
  await visit(page, '/rules');
  await completeDialog(page, 'Add rule', { 'When the description contains': 'Careem', Category: 'Transport' });
  expect(await categories()).toEqual([null, null, null]);

  await page.getByRole('button', { name: 'Apply to past' }).click();
  await expect.poll(categories).toEqual(['Transport', null, 'Transport']);
  await undoToast(page, 'moved 2 past transactions');
  expect(await categories()).toEqual([null, null, null]);
  await page.getByRole('button', { name: 'Delete the rule' }).click();
  await expect(page.getByText('No rules yet')).toBeVisible();
});
