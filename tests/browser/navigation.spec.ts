import { addRow, api, rowsOf } from '@/tests/support/http-ledger';
import { hydrated, visit, watchProblems } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';

test('scenario 12: the assistant is reached by clicks from the home page, on a desktop and on a phone', async ({
  page,
  pageUser: _,
}) => {
  const nav = page.getByRole('navigation', { name: 'Main navigation' });
  await visit(page, '/');
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 800 });
    for (const way of [
      nav.getByRole('link', { name: 'Assistant' }),
      page.getByRole('link', { name: 'Talk to your assistant' }),
    ]) {
      await way.click();
      await expect(page).toHaveURL(/\/assistant$/);
      await expect(nav.locator('[aria-current="page"]')).toHaveText('Assistant');
      await nav.getByRole('link', { name: 'Home' }).click();
      await expect(nav.locator('[aria-current="page"]')).toHaveText('Home');
    }
  }
  await nav.getByRole('link', { name: 'More' }).click();
  await expect(page.getByRole('link', { name: 'Users' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Activity' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Activity');
  await expect(nav.locator('[aria-current="page"]')).toHaveText('More');
});

test('scenario 13: a load and two reloads give no console message, no 404 and no repeated message', async ({
  page,
  pageUser: _,
  provider,
}) => {
  const problems = watchProblems(page);
  const { message } = await provider.script([{ text: 'Nothing to report.' }]);
  await visit(page, '/');
  await visit(page, '/assistant');
  await page.getByRole('textbox').last().fill(message);
  await page.keyboard.press('Enter');
  const reply = page.locator('.md-body', { hasText: 'Nothing to report.' });
  await expect(reply).toHaveCount(1);
  await expect(page.getByRole('textbox').last()).toBeEnabled();
  const asked = await page.getByText(message).count();
  for (const _reload of [1, 2]) {
    await page.reload();
    await hydrated(page);
    await expect(reply).toHaveCount(1);
    expect(await page.getByText(message).count()).toBeLessThanOrEqual(asked + 1);
  }
  expect(problems).toEqual([]);
});

test('the dashboard adds up this month, and its sample data goes without touching a real row', async ({
  page,
  pageUser,
}) => {
  await visit(page, '/');
  await page.getByRole('button', { name: 'Try sample data' }).click();
  await expect(page.getByText('Includes sample data')).toBeVisible();

  const date = new Date().toLocaleDateString('sv', { timeZone: 'Asia/Riyadh' });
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

test('settings are stored, and the page turns to the new language and theme', async ({ page, pageUser }) => {
  await visit(page, '/settings');
  const choices = {
    Language: 'fa',
    Currency: 'IRT',
    'Time zone': 'Asia/Tehran',
    Calendar: 'jalali',
    'Week starts': '6',
    payday: '27',
  };
  for (const [name, value] of Object.entries(choices)) await page.getByRole('combobox', { name }).selectOption(value);
  await page.getByLabel('Dark').check();
  await page.getByLabel('Ask me first').check();
  await page.getByRole('button', { name: 'Save settings' }).click();

  await expect(page.getByText('تنظیمات ذخیره شد')).toBeVisible();
  await expect(page.locator('html[lang="fa"][dir="rtl"][data-theme="dark"]')).toHaveCount(1);
  expect(await api(pageUser, 'settings')).toMatchObject({
    locale: 'fa',
    digits: 'eastern',
    currency: 'IRT',
    time_zone: 'Asia/Tehran',
    calendar: 'jalali',
    week_start: 6,
    month_start_day: 27,
    write_mode: 'ask',
  });
});

test('the activity page shows each change with its source and rows, and undoes it', async ({ page, pageUser }) => {
  const { id } = await addRow(pageUser, { amount: '18', category: 'Coffee', description: 'Latte' });
  await api(pageUser, `transactions/${id}`, { amount: '21', category: 'Gifts' }, 'PATCH');
  await visit(page, '/activity');
  const card = (name) => page.locator('section', { has: page.getByRole('heading', { name }) });
  const edit = card('Change 1 transaction');
  await expect(edit).toContainText('Through the API');
  await expect(edit.getByRole('deletion')).toHaveText(['Coffee', /18\.00/]);
  await expect(edit.getByRole('insertion')).toHaveText('Gifts');

  await card('Add 1 transaction').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('its rows have changed since')).toBeVisible();
  await edit.getByRole('button', { name: 'Undo' }).click();
  await expect(edit).toContainText('Undone');
  expect(await rowsOf(pageUser)).toMatchObject([{ amount: '18.00', category: 'Coffee' }]);
});

test('a slow page shows that it is loading', async ({ page, pageUser: _ }) => {
  await visit(page, '/more');
  const held = new Promise((resolve) => page.route(/\/activity\?_rsc/, resolve));
  await page.getByRole('navigation').getByRole('link', { name: 'Activity' }).click();
  const loading = page.getByRole('status', { name: 'Loading…' });
  await expect(loading).toBeVisible();
  await (await held).continue();
  await expect(page.getByText('No changes yet')).toBeVisible();
  await expect(loading).toBeHidden();
});
