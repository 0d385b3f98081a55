import { database } from '@/db/database';
import { fetcher, PASSWORD, signUpBody } from '@/tests/support/http-user';
import { hydrated, visit, watchProblems } from '@/tests/support/page-problems';
import { signInPage } from '@/tests/support/page-user';
import { expect, test } from '@/tests/support/test';
import { codeOf } from '@/tests/support/two-factor';
import { press } from './locators';

const openDialog = (page) => page.locator('dialog[open]');

async function submit(page, fields) {
  await hydrated(page);
  for (const [name, value] of Object.entries(fields)) await page.locator(`[name="${name}"]`).fill(value);
  await page.locator('button[type="submit"]').first().click();
}

test.describe('a newcomer in Tehran', () => {
  test.use({ locale: 'fa-IR', timezoneId: 'Asia/Tehran' });

  test('is invited, and signs up in their own language, zone and currency', async ({ page, app, admin }) => {
    const problems = watchProblems(page);
    await signInPage(page, app.url, admin);
    await visit(page, '/admin/users');
    await press(page, 'Invite someone');
    await press(page, 'Create invitation');
    const link = await openDialog(page).locator('code').innerText();
    await page.context().clearCookies();

    await visit(page, link);
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await expect(page.locator('[name="sample"]')).not.toBeChecked();
    await page.locator('[name="sample"]').check();
    await submit(page, { name: 'کاربر', email: admin.email, password: PASSWORD });
    await expect(page.locator('[name="email"]')).toHaveAttribute('aria-invalid', 'true');
    await press(page, 'العربية');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ar');

    const { email } = signUpBody();
    await submit(page, { email });
    await expect(page).toHaveURL('/');
    const db = await database();
    const made = await db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
    expect(made).toMatchObject({
      name: 'کاربر',
      role: 'member',
      locale: 'ar',
      time_zone: 'Asia/Tehran',
      currency: 'IRT',
    });
    const rows = await db
      .selectFrom('transactions')
      .select('sample')
      .distinct()
      .where('user_id', '=', made.id)
      .execute();
    expect(rows).toEqual([{ sample: true }]);
    expect(problems).toEqual([]);
  });
});

test('a user signs in to the page they wanted, makes a token, and secures their account', async ({
  page,
  app,
  user,
}) => {
  const problems = watchProblems(page);
  await page.goto('/settings/tokens');
  await submit(page, { email: user.email, password: 'not my password' });
  await expect(page.getByText('The email or the password is wrong.')).toBeVisible();
  await submit(page, { password: user.password });
  await expect(page).toHaveURL('/settings/tokens');

  await press(page, 'New token');
  await openDialog(page).getByLabel('Name').fill('Script');
  await press(page, 'Create token');
  const token = await openDialog(page).locator('code').innerText();
  const tokenStatus = async () =>
    (await fetcher(app.url, { authorization: `Bearer ${token}` })('/api/v1/accounts')).status;
  await press(page, 'Done');
  await expect(page.getByText(token)).toHaveCount(0);
  expect(await tokenStatus()).toBe(200);
  await press(page, 'Revoke');
  await press(openDialog(page), 'Revoke');
  await expect.poll(tokenStatus).toBe(401);

  await visit(page, '/settings/security');
  const password = 'a new and longer password';
  await page.getByLabel('Current password').fill(user.password);
  await page.getByLabel('New password').fill(password);
  await press(page, 'Change password');
  await expect(page.getByText('Password saved.')).toBeVisible();

  await press(page, 'Set up');
  await openDialog(page).getByLabel('Password').fill(password);
  await press(page, 'Continue');
  const secret = (await openDialog(page).locator('code').innerText()).replaceAll(' ', '');
  await page.getByLabel('Two-factor code').fill(codeOf(secret));
  await press(page, 'Turn on');
  await expect(openDialog(page).locator('code')).toHaveText(/^(\s*\w{4}(-\w{4}){3}){10}$/);
  await press(page, 'Done');

  await press(page, 'Sign out everywhere');
  await expect(page).toHaveURL('/sign-in');
  await submit(page, { email: user.email, password });
  await submit(page, { code: codeOf(secret, 1) });
  await expect(page).toHaveURL('/');
  expect(problems).toEqual([]);
});

test.describe('an English speaker in Kuwait', () => {
  test.use({ locale: 'en-US', timezoneId: 'Asia/Kuwait' });

  test('is offered dinars, and keeps a currency of their own choice in another language', async ({ page }) => {
    const currency = page.locator('[name="currency"]');
    await visit(page, '/sign-up');
    await expect(currency).toHaveValue('KWD');
    await currency.selectOption('EUR');
    await press(page, 'فارسی');
    await expect(page.locator('html')).toHaveAttribute('lang', 'fa');
    await expect(currency).toHaveValue('EUR');
  });
});
