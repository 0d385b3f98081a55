import { ChatPage } from '@/tests/support/chat-page';
import { hydrated, visit, watchProblems } from '@/tests/support/page-problems';
import { expect, test } from '@/tests/support/test';

test('the assistant is reached by clicks from the home page, on a desktop and on a phone', async ({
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

test('a load and two reloads give no console message, no 404 and no repeated message', async ({
  page,
  pageUser: _,
  provider,
}) => {
  const problems = watchProblems(page);
  const { message } = await provider.script([{ text: 'Nothing to report.' }]);
  await visit(page, '/');
  await visit(page, '/assistant');
  const chat = new ChatPage(page);
  await chat.send(message);
  await chat.ended();
  const asked = await page.getByText(message).count();
  for (const _reload of [1, 2]) {
    await page.reload();
    await hydrated(page);
    await expect(chat.text).toHaveText(['Nothing to report.']);
    expect(await page.getByText(message).count()).toBeLessThanOrEqual(asked + 1);
  }
  expect(problems).toEqual([]);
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
