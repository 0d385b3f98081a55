import { completeDialog, submitDialog, undoToast } from '@/tests/support/dialogs';
import { addRow, api, rowsOf } from '@/tests/support/http-ledger';
import { visit } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';
import { card } from './locators';

test('a transfer between currencies keeps both amounts, and a combined total waits for a rate', async ({
  page,
  pageUser,
}) => {
  await visit(page, '/accounts');
  await page.getByRole('button', { name: 'Transfer' }).click();
  await expect(page.getByText('A transfer needs a second account')).toBeVisible();
  await submitDialog(page, { Name: 'Dinars', Currency: 'KWD', 'Opening balance': '10.1234' });
  await expect(page.getByLabel('Opening balance')).toHaveAccessibleDescription(/decimal/);
  await submitDialog(page, { 'Opening balance': '١٠٫١٢٥' });
  await expect(card(page, 'Dinars')).toContainText('10.125');

  await page.getByRole('button', { name: 'Transfer' }).click();
  await expect(page.getByLabel('To account').getByRole('option')).toHaveText(['Dinars']);
  await submitDialog(page, { Amount: '122' });
  await expect(page.getByLabel('Amount received')).toHaveAccessibleDescription(/amount that arrived is needed/);
  expect(await rowsOf(pageUser)).toEqual([]);
  await submitDialog(page, { 'Amount received': '10' });
  await expect(card(page, 'Dinars')).toContainText('20.125');
  await expect(card(page, 'Main account')).toContainText('−122.00');

  await expect(page.getByText('your rate for Kuwaiti Dinar (KWD) is missing')).toBeVisible();
  await expect(page.getByText('at your own rates')).toHaveCount(0);
  await page.getByRole('link', { name: 'Add rate' }).click();
  await page.getByRole('button', { name: 'Add rate' }).click();
  await submitDialog(page, { 'Is worth': '0' });
  await expect(page.getByLabel('Is worth')).toHaveAccessibleDescription(/above zero/);
  await submitDialog(page, { 'Is worth': '12.2' });
  await page.getByRole('button', { name: 'Delete the rate for Kuwaiti Dinar' }).click();
  await expect(page.getByText('No rates yet')).toBeVisible();
  await undoToast(page, 'Deleted the exchange rate');

  await page.goto('/accounts');
  await expect(page.getByRole('term').first()).toHaveText('Combined total, at your own rates');
  await expect(page.getByRole('definition').first()).toContainText('123.53');
});

test('"my bank says" books an adjustment, and an account in use is archived, with its balance in sight', async ({
  page,
  pageUser,
}) => {
  await visit(page, '/accounts');
  await completeDialog(page, 'Add account', { Name: 'Card', 'Opening balance': '-100' });
  await addRow(pageUser, { amount: '40', account: 'Card' });
  await card(page, 'Card').getByRole('button', { name: 'My bank says' }).click();
  await submitDialog(page, { 'Balance at the bank today': '-150' }, 'Match the balance');
  await expect(card(page, 'Card')).toContainText('−150.00');
  expect(await api(pageUser, 'transactions')).toMatchObject({
    transactions: [{ type: 'adjustment', amount: '-10.00' }, { type: 'expense' }],
    spending: [{ amount: '40.00' }],
  });
  await undoToast(page, 'after an adjustment');
  await expect(card(page, 'Card')).toContainText('−140.00');

  await completeDialog(page, 'Edit “Card”', { Name: 'Visa', 'Opening balance': '' });
  await expect(card(page, 'Visa')).toContainText('−40.00');
  await page.getByRole('button', { name: 'Edit “Visa”' }).click();
  await submitDialog(page, {}, 'Delete');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Archive it instead');
  await submitDialog(page, {}, 'Archive');
  await expect(card(page, 'Visa')).toContainText('−40.00');
  await visit(page, '/');
  await expect(card(page, 'Accounts').getByRole('listitem')).toHaveText([/Main account.*0\.00/, /Visa.*−40\.00/]);
  await visit(page, '/accounts');
  await completeDialog(page, 'Edit “Visa”', {}, 'Take out of the archive');
  await expect(page.getByText('1 archived account')).toHaveCount(0);
  expect(await rowsOf(pageUser)).toHaveLength(1);

  await completeDialog(page, 'Edit “Main account”', {}, 'Delete');
  await expect(card(page, 'Main account')).toHaveCount(0);
  await undoToast(page, 'Deleted the account');
  await expect(card(page, 'Main account')).toBeVisible();
});
