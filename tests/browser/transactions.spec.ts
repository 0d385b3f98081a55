import { commit } from '@/lib/ledger/session';
import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import { addRow, api, rowsOf } from '@/tests/support/http-ledger';
import { visit } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';
import { press } from './locators';

const dialogOf = (page) => page.getByRole('dialog').first();
const field = (page, name) => dialogOf(page).getByLabel(name, { exact: true });

/** Opens the form and types into its fields in order. */
async function begin(page, fields, type = 'Expense') {
  await page.getByRole('button', { name: 'Add transaction' }).click();
  await field(page, type).check();
  for (const [name, value] of Object.entries(fields)) {
    const control = field(page, name);
    await (/account|category/i.test(name) ? control.selectOption(value) : control.fill(value));
  }
}

async function save(page) {
  await press(dialogOf(page), 'Save');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a row is added, corrected, deleted and brought back, and a refusal keeps what was typed', async ({
  page,
  pageUser,
}) => {
  const description = '<img src=x onerror=alert(1)>';
  await visit(page, '/transactions');
  await begin(page, { Amount: '18.555', Description: description, Category: 'Coffee', Date: '15 July 2026' });
  await press(dialogOf(page), 'Save');
  await expect(field(page, 'Amount')).toHaveAccessibleDescription(/too many decimals/);
  await expect(field(page, 'Description')).toHaveValue(description);
  await field(page, 'Amount').fill('١٨٫٥');
  await save(page);

  await page.getByRole('button', { name: description }).click();
  await field(page, 'Refund').check();
  await save(page);
  const stored = [{ date: '2026-07-15', type: 'refund', amount: '18.50', category: 'Coffee', description }];
  expect(await rowsOf(pageUser)).toMatchObject(stored);

  await page.getByRole('button', { name: description }).click();
  await press(dialogOf(page), 'Delete');
  await expect(page.getByText('No transactions yet')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('button', { name: description })).toBeVisible();
  expect(await rowsOf(pageUser)).toMatchObject(stored);
});

test('amounts and dates are read as people type them', async ({ page, pageUser }) => {
  for (const currency of ['JOD', 'IRR']) await api(pageUser, 'accounts', { name: `In ${currency}`, currency });
  const cases = [
    ['JOD', '1.375', '1.375', '۱۴۰۳/۱۲/۳۰', '2025-03-20'],
    ['JOD', '١٫٣٧٥', '1.375', '1404/2/31', '2025-05-21'],
    ['IRR', '185,000,000,000', '185000000000', '1 رمضان 1447', '2026-02-18'],
    ['IRR', '۳۵۰ هزار ریال', '350000', '1447/9/2', '2026-02-19'],
    ['IRR', '۳۵0٠۰0', '350000', '2026-03-01', '2026-03-01'],
  ];
  await visit(page, '/transactions');
  for (const [currency, typedAmount, amount, typedDate, date] of cases) {
    await begin(page, { Account: `In ${currency}`, Amount: typedAmount, Date: typedDate });
    await save(page);
    expect((await rowsOf(pageUser))[0]).toMatchObject({ currency, amount, date });
  }
  await begin(page, { Amount: '5', Date: '1404/12/30' });
  await press(dialogOf(page), 'Save');
  await expect(field(page, 'Date')).toBeFocused();
  await expect(field(page, 'Date')).toHaveAccessibleDescription('The calendar has no day “1404/12/30”.');
  expect(await rowsOf(pageUser)).toHaveLength(cases.length);
});

test('the picker shows the real months of the user’s calendar', async ({ page, pageUser }) => {
  await api(pageUser, 'settings', { calendar: 'jalali' }, 'PATCH');
  await visit(page, '/transactions');
  await begin(page, { Amount: '5', Date: '1404/1/1' });
  await press(dialogOf(page), 'Open the calendar');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('button', { name: /Esfand 1403/ })).toHaveCount(30);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Date' })).toHaveValue('30 Esfand 1403');
  await save(page);
  expect(await rowsOf(pageUser)).toMatchObject([{ date: '2025-03-20' }]);
});

test('a transfer between currencies needs both amounts, and a split must add up', async ({ page, pageUser }) => {
  await api(pageUser, 'accounts', { name: 'Dollars', currency: 'USD' });
  await visit(page, '/transactions');
  await begin(page, { Amount: '375', 'To account': 'Dollars' }, 'Transfer');
  await press(dialogOf(page), 'Save');
  await expect(field(page, 'Amount received')).toHaveAccessibleDescription(/amount that arrived/);
  await field(page, 'Amount received').fill('100');
  await save(page);

  await begin(page, { Amount: '100', Category: 'Groceries' });
  await press(dialogOf(page), 'Split');
  await field(page, 'Amount of part 1').fill('70');
  await expect(field(page, 'Amount of part 2')).toHaveValue('30.00');
  await field(page, 'Category of part 2').selectOption('Health');
  await field(page, 'Amount of part 2').fill('twenty');
  await press(dialogOf(page), 'Save');
  await expect(field(page, 'Amount of part 2')).toHaveAccessibleDescription(/not an amount/);
  await field(page, 'Amount of part 2').fill('20');
  await expect(dialogOf(page).getByRole('status')).toHaveText(/10\.00.SAR left/);
  await press(dialogOf(page), 'Save');
  await expect(dialogOf(page).getByRole('alert')).toContainText('The parts add up to 90.00');
  await field(page, 'Amount of part 2').fill('30');
  await save(page);

  const rows = await rowsOf(pageUser);
  expect(rows).toMatchObject([
    { amount: '30.00', category: 'Health', split_id: expect.any(Number) },
    { amount: '70.00', category: 'Groceries', split_id: rows[0].split_id },
    { type: 'transfer', amount: '375.00', to_amount: '100.00', to_account: 'Dollars' },
  ]);
});

test('search and filters live in the address, and the totals follow them', async ({ page, pageUser }) => {
  await addRow(pageUser, { amount: '240', description: 'كتابفروشي', category: 'Education' });
  await addRow(pageUser, { amount: '180', description: 'کتابفروشی', date: '2026-08-01' });
  await addRow(pageUser, { amount: '20', description: 'كارمزد' });
  const total = page.getByRole('definition');
  await visit(page, '/transactions');
  for (const [word, sum] of [
    ['كتابفروشي', '420.00'],
    ['کارمزد', '20.00'],
    ['کتابفروشی', '420.00'],
  ]) {
    await page.getByRole('searchbox').fill(word);
    await expect(total).toHaveText(`${sum} SAR`);
  }

  await page.getByRole('button', { name: 'Filters' }).click();
  await field(page, 'Uncategorised').check();
  await field(page, 'Lowest amount').fill('much');
  await press(dialogOf(page), 'Apply');
  await expect(field(page, 'Lowest amount')).toHaveAccessibleDescription(/not an amount/);
  await field(page, 'Lowest amount').fill('');
  await press(dialogOf(page), 'Apply');
  await expect(total).toHaveText('180.00 SAR');
  const query = new URLSearchParams({ search: 'کتابفروشی', category: 'Uncategorised' });
  await expect(page).toHaveURL(`/transactions?${query}`);
  await page.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByRole('link', { name: 'CSV file' })).toHaveAttribute(
    'href',
    `/api/v1/export?format=csv&${query}`,
  );

  await page.goto('/transactions?period=1405-04&calendar=jalali');
  await expect(total).toHaveText('260.00 SAR');
  await page.goto('/transactions?categry=Coffee');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('There is no field called “categry”.');
});

test('one account’s list adds to that account, and does not add up transfers in and out', async ({
  page,
  pageUser,
}) => {
  await api(pageUser, 'accounts', { name: 'Cash' });
  await addRow(pageUser, { type: 'transfer', amount: '500', to_account: 'Cash' });
  await addRow(pageUser, { type: 'transfer', amount: '200', account: 'Cash', to_account: 'Main account' });
  await visit(page, '/transactions?account=Cash');
  await begin(page, { Amount: '18', Date: 'yesterday' });
  await save(page);
  await expect(page.getByRole('definition')).toHaveText(['18.00 SAR']);
  expect(await rowsOf(pageUser)).toContainEqual(expect.objectContaining({ amount: '18.00', account: 'Cash' }));
});

test('rows ticked on several pages are changed and deleted as one change', async ({ page, pageUser }) => {
  const transactions = [1, 2, 3, 4, 5].map((day) => ({
    date: `2026-07-0${day}`,
    type: 'expense',
    amount: day,
    description: `Ride ${day}`,
  }));
  await commit(pageUser.id, 'page', createTransactions, { transactions });
  await visit(page, '/transactions?limit=3');
  await page.getByRole('button', { name: 'Select' }).click();
  await page.getByRole('checkbox', { name: 'Ride 5' }).check();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText('4–5 of 5')).toBeVisible();
  await page.getByLabel('All on this page').check();
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await field(page, 'Category').selectOption('Transport');
  await save(page);
  expect((await rowsOf(pageUser)).map((row) => row.category)).toEqual([
    'Transport',
    null,
    null,
    'Transport',
    'Transport',
  ]);

  await page.getByRole('button', { name: 'Select' }).click();
  await page.getByLabel('All on this page').check();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('button', { name: /^Ride/ })).toHaveText(['Ride 5', 'Ride 4', 'Ride 3']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('5 transactions')).toBeVisible();
});

test('a page left open overnight offers the new day, in the user’s zone', async ({ page, pageUser: _ }) => {
  await visit(page, '/transactions');
  await page.clock.setFixedTime('2040-03-09T21:30:00Z');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await begin(page, {});
  await expect(field(page, 'Date')).toHaveValue('10 Mar 2040');
});

test('Save pressed again after a lost answer adds no second row, online, corrected or offline', async ({
  page,
  context,
  pageUser,
}) => {
  const amounts = async () => (await rowsOf(pageUser)).map(({ amount }) => amount);
  async function saveUnanswered(Amount) {
    await begin(page, { Amount, Category: 'Coffee' });
    await page.route('/transactions', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(dialogOf(page), 'Save');
    await expect(dialogOf(page).getByRole('alert')).toBeVisible();
  }
  await addRow(pageUser, { amount: '1', date: '2020-01-01' });
  await visit(page, '/transactions');

  await saveUnanswered('18');
  expect(await amounts()).toEqual(['18.00', '1.00']);
  await save(page);
  expect(await amounts()).toEqual(['18.00', '1.00']);

  await saveUnanswered('18');
  await field(page, 'Amount').fill('19');
  await press(dialogOf(page), 'Save');
  await expect(dialogOf(page).getByRole('alert')).toContainText('already saved');
  expect(await amounts()).toEqual(['18.00', '18.00', '1.00']);
  await page.keyboard.press('Escape');

  await saveUnanswered('20');
  await context.setOffline(true);
  await save(page);
  const [sent] = await Promise.all([page.waitForResponse('/api/v1/transactions'), context.setOffline(false)]);
  expect(sent.headers()['idempotent-replayed']).toBe('true');
  expect(await amounts()).toEqual(['20.00', '18.00', '18.00', '1.00']);
});
