import { rowsOf } from '@/tests/support/http-ledger';
import { withToken } from '@/tests/support/http-user';
import { signInPage } from '@/tests/support/page-user';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

async function ask(app, user, ...descriptions) {
  await user.fetch('/api/v1/settings', { method: 'PATCH', json: { write_mode: 'ask' } });
  const token = await withToken(app.url, user, 'write');
  for (const description of descriptions) {
    await token.fetch('/api/v1/transactions', {
      json: { date: '2026-07-15', type: 'expense', amount: '18', description },
    });
  }
}
const stored = async (user) => (await rowsOf(user)).map((row) => row.description);

test('a token’s writes are announced on the dashboard, and approved or declined one by one', async ({
  app,
  page,
  pageUser,
}) => {
  await ask(app, pageUser, 'Wanted', 'Unwanted');
  await page.goto('/');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('section', { hasText: 'Unwanted' }).getByRole('button', { name: 'Decline' }).click();
  await expect(page.getByText('Unwanted')).toHaveCount(0);
  await page.getByRole('button', { name: 'Approve' }).click();
  await expect(page.getByText('Nothing is waiting')).toBeVisible();
  expect(await stored(pageUser)).toEqual(['Wanted']);
});

test(secondUser('approvals/decideAction'), async ({ app, page, pageUser, newUser }) => {
  await ask(app, pageUser, 'Private');
  await page.goto('/approvals');
  const second = await newUser();
  await signInPage(page, app.url, second);
  await page.getByRole('button', { name: 'Approve' }).click();
  await expect(page.getByText('There is no such request for approval.')).toBeVisible();
  expect([await stored(pageUser), await stored(second)]).toEqual([[], []]);
});
