import { todayIn } from '@/lib/calendar/today';
import { completeDialog } from '@/tests/support/dialogs';
import { addRow, api, rowsOf } from '@/tests/support/http-ledger';
import { visit } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';
import { card } from './locators';

test('the dashboard adds up this month, and its sample data goes without touching a real row', async ({
  page,
  pageUser,
}) => {
  await visit(page, '/');
  await completeDialog(page, 'Enter your balance', { 'Opening balance': '4,200' });
  await expect(card(page, 'Accounts')).toContainText('4,200.00');
  await page.getByRole('button', { name: 'Try sample data' }).click();
  await expect(page.getByText('Includes sample data')).toBeVisible();

  const date = todayIn('Asia/Riyadh');
  await addRow(pageUser, { date, amount: '120.50', category: 'Groceries' });
  await addRow(pageUser, { date, amount: '20', category: 'Groceries', type: 'refund' });
  await addRow(pageUser, { date, amount: '9000', type: 'income' });
  await addRow(pageUser, { date: '2020-01-01', amount: '77' });
  await page.getByRole('button', { name: 'Remove sample data' }).click();
  await expect(page.getByText('Includes sample data')).toHaveCount(0);
  expect(await rowsOf(pageUser)).toHaveLength(4);

  await expect(page.getByRole('link', { name: 'Spending this month' })).toContainText('100.50');
  await expect(page.getByRole('link', { name: /^Income/ })).toContainText('9,000.00');
  await expect(page.getByRole('link', { name: /^Net/ })).toContainText('+8,899.50');
  await page.getByRole('list', { name: 'Top categories' }).getByRole('link', { name: 'Groceries' }).click();
  await expect(page.getByRole('definition')).toHaveText([/120\.50/, /100\.50/, /20\.00/]);
});

test('top categories come from a currency in which something was spent', async ({ page, pageUser }) => {
  const date = todayIn('Asia/Riyadh');
  await api(pageUser, 'accounts', { name: 'Dollars', currency: 'USD' });
  await addRow(pageUser, { date, amount: '9000', type: 'income' });
  await addRow(pageUser, { date, amount: '20', category: 'Bills', account: 'Dollars' });
  await page.goto('/');
  await expect(card(page, 'Top categories').getByRole('listitem')).toHaveText([/Bills.*100%.*\$20\.00/]);
});
