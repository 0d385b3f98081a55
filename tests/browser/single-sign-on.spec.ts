import { runCommand } from '@/tests/support/command';
import { signUp } from '@/tests/support/http-user';
import { startIdentityProvider } from '@/tests/support/identity-provider';
import { hydrated, visit } from '@/tests/support/page-problems';
import { signInPage } from '@/tests/support/page-user';
import { secondUser } from '@/tests/support/second-user';
import { callAction, formOf } from '@/tests/support/server-action';
import { expect, test } from '@/tests/support/test';
import { turnOnTwoFactor } from '@/tests/support/two-factor';

test(`single sign-on obeys the sign-up rules; ${secondUser('(auth)/signInWithProvider', 'security/connectProvider')}`, async ({
  page,
  launch,
}) => {
  test.slow();
  const provider = await startIdentityProvider();
  const { url, settings } = await launch({ ...provider.settings, ALLOW_SIGNUP: '' });
  await page.goto(url);
  await expect(page.getByText('This is the first account here')).toBeVisible();
  const admin = await signUp(url);
  const invite = async () => (await callAction(admin, 'users/inviteAction', formOf({}))).data;
  const sees = (text) => expect(page.getByText(text)).toBeVisible();
  const signedInAs = async () => (await (await page.request.get(`${url}/api/auth/session`)).json())?.user.email;
  async function arrive(address, claims) {
    provider.claims = claims;
    await page.context().clearCookies();
    await visit(page, address);
    await page.getByRole('button', { name: 'Continue with Test ID' }).click();
  }
  async function connect(claims) {
    provider.claims = claims;
    await signInPage(page, url, admin);
    await visit(page, `${url}/settings/security`);
    await page.getByRole('button', { name: 'Connect', exact: true }).click();
    await page.locator('dialog [name="password"]').fill(admin.password);
    await page.keyboard.press('Enter');
  }

  const newcomer = { sub: 'one', email: 'newcomer@example.test', name: 'Test newcomer' };
  const sameEmail = { sub: 'two', email: admin.email, email_verified: true };
  const invitation = await invite();
  await arrive(`${url}/sign-up`, newcomer);
  await sees('You need an invitation');
  await arrive(`${url}/sign-in`, sameEmail);
  await sees('No account here is connected');
  await arrive(invitation, sameEmail);
  await sees('An account with this email already exists');
  expect(await signedInAs()).toBeUndefined();

  await arrive(invitation, newcomer);
  await expect(page).toHaveURL(`${url}/`);
  expect(await signedInAs()).toBe(newcomer.email);

  await connect(newcomer);
  await sees('That identity belongs to another account');
  await connect({ sub: 'three' });
  await sees('You can sign in with Test ID.');

  const { recoveryCodes } = await turnOnTwoFactor(admin);
  await arrive(`${url}/budgets`, { sub: 'three' });
  await expect(page).toHaveURL(/\/sign-in\/code/);
  expect(await signedInAs()).toBeUndefined();
  await hydrated(page);
  await page.getByLabel('Two-factor code').fill(recoveryCodes[0]);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${url}/budgets`);
  expect(await signedInAs()).toBe(admin.email);

  // A reset ends what an intruder had begun: a sign-in that waits for its code, and an invitation.
  const unused = await invite();
  await arrive(`${url}/sign-in`, { sub: 'three' });
  await expect(page).toHaveURL(/\/sign-in\/code/);
  expect(await runCommand(['reset-password', admin.email, '--no-two-factor'], settings)).toMatchObject({ code: 0 });
  await hydrated(page);
  await page.getByLabel('Two-factor code').fill('000000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  expect(await signedInAs()).toBeUndefined();
  await expect(signUp(url, { invitation: unused })).rejects.toThrow('403');

  provider.stop();
  await arrive(`${url}/sign-in`, newcomer);
  await sees('Single sign-on is not available right now');
});
