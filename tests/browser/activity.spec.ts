import { addRow, api, rowsOf } from '@/tests/support/http-ledger';
import { visit } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';
import { card } from './locators';

test('the activity page shows each change with its source and rows, and undoes it', async ({ page, pageUser }) => {
  const { id } = await addRow(pageUser, { amount: '18', category: 'Coffee', description: 'Latte' });
  await api(pageUser, `transactions/${id}`, { amount: '21', category: 'Gifts' }, 'PATCH');
  await visit(page, '/activity');
  const edit = card(page, 'Change 1 transaction');
  await expect(edit).toContainText('Through the API');
  await expect(edit.getByRole('deletion')).toHaveText([/18\.00/, 'Coffee']);
  await expect(edit.getByRole('insertion')).toHaveText([/21\.00/, 'Gifts']);

  await card(page, 'Add 1 transaction').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('its rows have changed since')).toBeVisible();
  await edit.getByRole('button', { name: 'Undo' }).click();
  await expect(edit).toContainText('Undone');
  expect(await rowsOf(pageUser)).toMatchObject([{ amount: '18.00', category: 'Coffee' }]);
});

test('a transfer shows what arrived only when that is another currency', async ({ page, pageUser }) => {
  await api(pageUser, 'accounts', { name: 'Visa' });
  await api(pageUser, 'accounts', { name: 'Dollars', currency: 'USD' });
  await addRow(pageUser, { type: 'transfer', amount: '18', to_account: 'Visa' });
  await addRow(pageUser, { type: 'transfer', amount: '375', to_account: 'Dollars', to_amount: '100' });
  await visit(page, '/activity');
  await expect(card(page, 'Add 1 transaction')).toHaveText([/375\.00.*Dollars.*100\.00/, /18\.00.*Visa(?!.*18)/]);
});
