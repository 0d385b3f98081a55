import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLedger } from '@/lib/ledger/session';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { addRow, api, rowsOf } from '@/tests/support/http-ledger';
import { visit } from '@/tests/support/page-problems';
import { signInPage } from '@/tests/support/page-user';
import { expect, test } from '@/tests/support/test';

test.skip(Boolean(process.env.TEST_DEV), 'Only a build registers the service worker');
test.use({ viewport: { width: 390, height: 800 } });

async function install(page, path = '/') {
  await visit(page, path);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function note(page, amount) {
  await page.locator('[name="amount"]').fill(amount);
  await page.keyboard.press('Enter');
}

const waiting = (page) =>
  page.locator('section', { hasText: /Waiting to be sent|در انتظار ارسال/ }).getByRole('listitem');

test('Chromium finds the app installable, and its shortcuts and share target lead where they say', async ({
  playwright,
  launchOptions,
  app,
  user,
}) => {
  // A private window, which is what a test gets, never installs anything.
  const folder = await mkdtemp(join(tmpdir(), 'daftar-profile-'));
  const context = await playwright.chromium.launchPersistentContext(folder, { ...launchOptions, baseURL: app.url });
  try {
    const page = await context.newPage();
    await signInPage(page, app.url, user);
    await install(page);
    const browser = await context.newCDPSession(page);
    expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { errors, data } = await browser.send('Page.getAppManifest');
    expect(errors).toEqual([]);

    const { icons, shortcuts, share_target } = JSON.parse(data);
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
    const apple = { src: await page.locator('link[rel="apple-touch-icon"]').getAttribute('href'), sizes: '180x180' };
    for (const { src, sizes } of [...icons, apple]) {
      const png = Buffer.from(await (await fetch(app.url + src)).arrayBuffer());
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }

    await page.goto(shortcuts[0].url);
    await expect(page.getByRole('dialog').getByLabel('Amount')).toBeFocused();
    await note(page, '7');
    await expect(page.getByRole('definition')).toHaveText('7.00 SAR');
    await expect(page).toHaveURL(`${app.url}/transactions`);
    await page.goto(`${share_target.action}?${new URLSearchParams({ title: 'Bank', text: 'شراء 45 & رصيد' })}`);
    await expect(page.locator('textarea')).toHaveValue('Bank\nشراء 45 & رصيد');
  } finally {
    await context.close();
    await rm(folder, { recursive: true });
  }
});

test('offline the app opens without anyone’s data, and a note is sent once though its answer is lost', async ({
  page,
  context,
  pageUser,
}) => {
  await api(pageUser, 'settings', { locale: 'fa' }, 'PATCH');
  await addRow(pageUser, { amount: '77', description: 'A private row' });
  await install(page, '/transactions');
  await page.reload();
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).join());
    const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname);
    return {
      paths: paths.filter((path) => !path.startsWith('/_next/static/')),
      html: await (await cache.match('/offline')).text(),
    };
  });
  expect(kept.paths.sort()).toEqual(['/icon.svg', '/offline']);
  expect(kept.html).not.toMatch(new RegExp(`A private row|${pageUser.email}|${pageUser.id}`));

  // The HTTP cache would otherwise stand in for what the worker failed to keep.
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await context.setOffline(true);
  await page.goto('/transactions');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('آفلاین هستید');
  await note(page, '۱۲٫۳۴۵');
  await expect(page.locator('[name="amount"]')).toHaveAttribute('aria-invalid', 'true');
  await note(page, '۱۲٫۵');
  await expect(waiting(page)).toHaveCount(1);
  await page.reload();
  await expect(waiting(page)).toHaveCount(1);

  let stored = 0;
  await page.route('**/api/v1/transactions', async (route) => {
    stored = (await route.fetch()).status();
    await route.abort();
  });
  await context.setOffline(false);
  await expect.poll(() => stored).toBe(201);
  await expect(waiting(page)).toHaveCount(1);

  await page.goto('/transactions');
  await expect(waiting(page)).toHaveCount(1);
  await page.unrouteAll({ behavior: 'wait' });
  await expect(page.getByText('در دفترتان ثبت شد')).toBeVisible();
  await expect(waiting(page)).toHaveCount(0);
  expect((await rowsOf(pageUser)).map(({ amount }) => amount)).toEqual(['12.50', '77.00']);
});

test('a note waits for the user who made it, whoever else signs in', async ({
  page,
  context,
  app,
  pageUser,
  newUser,
}) => {
  const other = await newUser();
  await install(page);
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Add transaction' }).click();
  await note(page, '30');
  await expect(waiting(page)).toHaveCount(1);

  await signInPage(page, app.url, other);
  await Promise.all([page.waitForResponse('**/api/auth/session'), context.setOffline(false)]);
  const stored = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.startsWith('daftar.note.'))[1],
  );
  const forced = await other.fetch('/api/v1/transactions', {
    json: { type: 'expense', ...JSON.parse(stored).expense },
  });
  expect(forced.status).toBe(404);
  await visit(page, '/more');
  await expect(waiting(page)).toHaveCount(0);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.waitForURL(/sign-in/);
  await page.waitForFunction(() => !localStorage.getItem('daftar.owner'));
  await context.setOffline(true);
  await page.goto('/');
  await expect(page.getByText('Nobody is signed in on this device')).toBeVisible();
  await context.setOffline(false);
  expect(await rowsOf(pageUser)).toEqual([]);

  await signInPage(page, app.url, pageUser);
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Spending this month' })).toContainText('30.00');
  expect(await rowsOf(pageUser)).toHaveLength(1);
  expect((await readLedger(other.id, listTransactions)).data.total_count).toBe(0);
});

test('a note that the server refuses stays, with the reason', async ({ page, context, pageUser }) => {
  const { id } = await api(pageUser, 'accounts', { name: 'Wallet', currency: 'SAR' });
  await install(page);
  await context.setOffline(true);
  await page.goto('/');
  await page.getByLabel('Account').selectOption('Wallet');
  await note(page, '900000');
  await expect(waiting(page)).toHaveCount(1);
  await expect(page.getByLabel('Amount')).toHaveAccessibleDescription('');
  await api(pageUser, `accounts/${id}`, { archived: true }, 'PATCH');
  await context.setOffline(false);
  await expect(waiting(page)).toContainText('“Wallet” is archived.');

  await api(pageUser, `accounts/${id}`, { archived: false }, 'PATCH');
  await waiting(page).getByRole('button', { name: 'Try again' }).click();
  await expect(waiting(page)).toHaveCount(0);
  expect(await rowsOf(pageUser)).toMatchObject([{ amount: '900000.00', account: 'Wallet' }]);
});
