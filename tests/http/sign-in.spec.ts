import { database } from '@/db/database';
import { runCommand } from '@/tests/support/command';
import { cookiesOf, fetcher, postAuthForm, signIn, signUp, signUpBody, withToken } from '@/tests/support/http-user';
import { secondUser } from '@/tests/support/second-user';
import { callAction, formOf } from '@/tests/support/server-action';
import { expect, test } from '@/tests/support/test';
import { codeOf, turnOnTwoFactor } from '@/tests/support/two-factor';

const statusOf = async (caller) => (await caller.fetch('/api/v1/accounts')).status;
const device = async (app, user) => ({ fetch: fetcher(app.url, { cookie: await signIn(app.url, user) }) });
const security = (user, name, fields) => callAction(user, `security/${name}`, formOf(fields));
const rowsOf = async (table, { id }) =>
  (await database()).selectFrom(table).selectAll().where('user_id', '=', id).execute();

test('signing in stays on the host that was used', async ({ app, user }) => {
  for (const url of [app.url, app.url.replace('127.0.0.1', 'localhost')]) {
    const response = await postAuthForm(url, 'callback/credentials', {
      email: ` ${user.email.toUpperCase()}`,
      password: user.password,
    });
    expect(new URL(response.headers.get('location')).origin).toBe(url);
    expect(response.headers.getSetCookie().join()).toMatch(/session-token=\w+;.*HttpOnly; SameSite=Lax/i);
    const page = await fetcher(url)('/budgets?a=1', { headers: { accept: 'text/html' } });
    expect(new URL(page.headers.get('location'), url).href).toBe(`${url}/sign-in?callbackUrl=%2Fbudgets%3Fa%3D1`);
  }
});

test('a browser that has signed in before gets in while the account is locked to others', async ({ app, user }) => {
  const attempt = (password, cookie?) =>
    postAuthForm(app.url, 'callback/credentials', { email: user.email, password }, cookie);
  const answers = [await attempt(user.password)];
  const watched = { fetch: async (...args) => answers[answers.push(await fetcher(app.url)(...args)) - 1] };
  await callAction(watched, '(auth)/signInAction', formOf({ email: user.email, password: user.password }));

  for (const first of answers) {
    const [mark] = /daftar\.known=[^;]+/.exec(cookiesOf(first));
    expect(await statusOf({ fetch: fetcher(app.url, { cookie: mark }) })).toBe(401);
    await Promise.all(Array.from({ length: 10 }, () => attempt('wrong')));
    expect((await attempt(user.password)).headers.get('location')).toContain('rate_limited');
    expect(cookiesOf(await attempt(user.password, mark))).toContain('session-token');
  }
});

test('a public server logs a set-up code, asks for it, and sets a secure cookie', async ({ launch }) => {
  const app = await launch({ APP_URL: 'https://daftar.example', ALLOW_SIGNUP: '' });
  const { url } = app;
  // The log is written asynchronously, so its line can follow the one that says the server is running.
  await expect.poll(() => app.output()).toContain('needs this set-up code');
  expect((await fetcher(url)('/api/sign-up', { json: signUpBody() })).status).toBe(403);
  const admin = await signUp(url, { setup_code: /"setup_code":"([\w-]+)"/.exec(app.output())[1] });
  expect(admin.cookie).toMatch(/^__Secure-/);
  expect((await fetcher(url)('/api/sign-up', { json: signUpBody() })).status).toBe(403);

  const proxied = { fetch: fetcher(url, { cookie: admin.cookie, origin: 'https://daftar.example' }) };
  const { data: invitation } = await callAction(proxied, 'users/inviteAction', formOf({}));
  expect(invitation).toMatch(/^https:\/\/daftar\.example\/sign-up\?invitation=/);
  expect(await statusOf(await signUp(url, { invitation }))).toBe(200);
});

test('a cookie write must come from the app’s own origin', async ({ app, user }) => {
  const write = async (headers, path = '/api/v1/tokens') =>
    (await user.fetch(path, { headers, json: { name: 'a', scope: 'read' } })).status;
  const foreign = [
    { origin: 'https://other.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const headers of foreign) {
    for (const path of ['/api/v1/tokens', '/assistant/stream', '/api/sign-up', '/settings'])
      expect(await write(headers, path)).toBe(403);
  }
  expect([await write({}), await write({ origin: app.url, 'sec-fetch-site': 'same-origin' })]).toEqual([201, 201]);
});

test('each page has its own nonce, on every script, and loads no remote image', async ({ user }) => {
  const [one, other] = [await user.fetch('/'), await user.fetch('/')];
  const policy = one.headers.get('content-security-policy');
  const [, nonce] = /'nonce-([^']+)'/.exec(policy);
  expect(policy).toContain("img-src 'self' data:;");
  expect(other.headers.get('content-security-policy')).not.toContain(nonce);
  expect((await one.text()).match(/<script[^>]*>/g).filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
});

test('a token reads or writes as its scope says, until it expires or is revoked', async ({ app, user }) => {
  const [reader, writer] = [await withToken(app.url, user, 'read'), await withToken(app.url, user, 'write')];
  const write = async (caller) =>
    (await caller.fetch('/api/v1/accounts', { json: { name: 'Bank', currency: 'SAR' } })).status;
  expect([await statusOf(reader), await write(reader), await write(writer)]).toEqual([200, 403, 201]);
  for (const path of ['/api/v1/tokens', '/api/v1/settings']) expect((await writer.fetch(path)).status).toBe(401);
  const kept = JSON.stringify([await rowsOf('api_tokens', user), await (await user.fetch('/api/v1/tokens')).json()]);
  expect(kept).not.toContain(writer.token.slice(-32));

  for (const token of ['', 'wrong', `${reader.token.slice(0, -8)}00000000`, `daftar_${user.cookie.split('=')[1]}`]) {
    expect((await user.fetch('/api/v1/accounts', { headers: { authorization: `Bearer ${token}` } })).status).toBe(401);
  }
  await (await database())
    .updateTable('api_tokens')
    .set({ expires_at: new Date(0) })
    .where('id', '=', reader.id)
    .execute();
  expect((await user.fetch(`/api/v1/tokens/${writer.id}`, { method: 'DELETE' })).status).toBe(204);
  expect([await statusOf(reader), await statusOf(writer)]).toEqual([401, 401]);

  const bad = await user.fetch('/api/v1/tokens', { json: { name: 'a', scope: 'admin' } });
  expect([bad.status, (await bad.json()).error.field]).toEqual([400, 'scope']);
});

test('a session ends on the server: by signing out, by lying unused, or with a new password', async ({ app, user }) => {
  const cookie = await signIn(app.url, user);
  await postAuthForm(app.url, 'signout', {}, cookie);
  expect([await statusOf({ fetch: fetcher(app.url, { cookie }) }), await statusOf(user)]).toEqual([401, 200]);

  const phone = await device(app, user);
  const new_password = 'رمز عبور تازهٔ من';
  expect(await security(user, 'changePasswordAction', { password: 'wrong', new_password })).toMatchObject({
    field: 'password',
  });
  expect(await security(user, 'changePasswordAction', { password: user.password, new_password })).toMatchObject({
    ok: true,
  });
  expect([await statusOf(phone), await statusOf(user), await signIn(app.url, user)]).toEqual([401, 401, undefined]);

  const fresh = await device(app, { ...user, password: new_password });
  expect(await statusOf(fresh)).toBe(200);
  await (await database())
    .updateTable('sessions')
    .set({ last_used_at: new Date(Date.now() - 31 * 86_400_000) })
    .where('user_id', '=', user.id)
    .execute();
  expect(await statusOf(fresh)).toBe(401);
});

test('each two-factor code and recovery code works once, and guesses are limited', async ({ app, user }) => {
  const earlier = await device(app, user);
  const { secret, recoveryCodes } = await turnOnTwoFactor(user);
  expect([await statusOf(earlier), await statusOf(user)]).toEqual([401, 200]);
  expect(JSON.stringify(await rowsOf('credentials', user))).not.toMatch(new RegExp(`${secret}|${recoveryCodes[0]}`));

  const works = async (code) => Boolean(await signIn(app.url, { ...user, code }));
  const persian = codeOf(secret, 1).replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'[digit]);
  expect([await works(''), await works(codeOf(secret, 9))]).toEqual([false, false]);
  for (const code of [persian, recoveryCodes[0].toLowerCase()]) {
    expect((await Promise.all([works(code), works(code)])).sort()).toEqual([false, true]);
  }
  const renewed = await security(user, 'renewCodesAction', { password: user.password, code: recoveryCodes[1] });
  for (let guess = 0; guess < 10; guess++) expect(await works(recoveryCodes[2])).toBe(false);
  expect(await works(renewed.data.split('\n')[0])).toBe(false);
});

test('the reset-password command lets a locked-out user back in while the server runs', async ({ app, user }) => {
  const token = await withToken(app.url, user, 'read');
  await turnOnTwoFactor(user);
  expect(await runCommand(['reset-password', 'nobody@example.test'], app.settings)).toMatchObject({ code: 1 });
  const { output } = await runCommand(['reset-password', user.email, '--no-two-factor'], app.settings);
  expect([await statusOf(user), await statusOf(token), await signIn(app.url, user)]).toEqual([401, 401, undefined]);
  expect(await statusOf(await device(app, { ...user, password: /: (\w+)$/m.exec(output)[1] }))).toBe(200);
});

test(
  secondUser(
    'GET /api/v1/tokens',
    'POST /api/v1/tokens',
    'DELETE /api/v1/tokens/[id]',
    'tokens/createTokenAction',
    'tokens/revokeTokenAction',
  ),
  async ({ app, user, newUser }) => {
    const [token, second] = [await withToken(app.url, user, 'write'), await newUser()];
    const forged = { name: 'a', scope: 'write', user_id: user.id };
    expect((await second.fetch('/api/v1/tokens', { json: forged })).status).toBe(400);
    expect(await callAction(second, 'tokens/createTokenAction', formOf(forged))).toMatchObject({ ok: false });
    expect(await (await second.fetch('/api/v1/tokens')).json()).toEqual({ tokens: [] });
    for (const id of [token.id, 'no-uuid']) {
      expect((await second.fetch(`/api/v1/tokens/${id}`, { method: 'DELETE' })).status).toBe(404);
      expect(await callAction(second, 'tokens/revokeTokenAction', id)).toMatchObject({ code: 'NOT_FOUND' });
    }
    // A token begins with its owner's id.
    const own = await withToken(app.url, second, 'read');
    const renamed = own.token.replace(second.id.replaceAll('-', ''), user.id.replaceAll('-', ''));
    expect(await statusOf({ fetch: fetcher(app.url, { authorization: `Bearer ${renamed}` }) })).toBe(401);
    expect(await statusOf(token)).toBe(200);
  },
);

test(
  secondUser(
    'security/changePasswordAction',
    'security/endSessionAction',
    'security/signOutEverywhere',
    'security/beginTwoFactorAction',
    'security/enableTwoFactorAction',
    'security/renewCodesAction',
    'security/disableTwoFactorAction',
    'security/disconnectProvider',
  ),
  async ({ app, user, newUser }) => {
    const second = await newUser();
    const as = { password: second.password, user_id: user.id, email: user.email };
    const { ticket, secret } = (await security(user, 'beginTwoFactorAction', { password: user.password })).data;
    const [code] = (await turnOnTwoFactor(user)).recoveryCodes;
    await (await database())
      .insertInto('identities')
      .values({ user_id: user.id, issuer: 'test', subject: user.id })
      .execute();
    const state = () => Promise.all(['credentials', 'sessions', 'identities'].map((table) => rowsOf(table, user)));
    const before = await state();

    expect(await callAction(second, 'security/endSessionAction', before[1][0].id)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await security(second, 'enableTwoFactorAction', { ticket, code: codeOf(secret) })).toMatchObject({
      code: 'CONFLICT',
    });
    expect((await security(second, 'beginTwoFactorAction', as)).data.address).toContain(second.email.split('@')[0]);
    const own = await turnOnTwoFactor(second);
    for (const action of ['renewCodesAction', 'disableTwoFactorAction'])
      expect(await security(second, action, { ...as, code })).toMatchObject({ field: 'code' });
    expect(await security(second, 'disableTwoFactorAction', { ...as, code: own.recoveryCodes[0] })).toMatchObject({
      ok: true,
    });
    expect(await security(second, 'disconnectProvider', as)).toMatchObject({ ok: true });
    expect(await security(second, 'changePasswordAction', { ...as, new_password: second.password })).toMatchObject({
      ok: true,
    });
    const [laptop, phone] = [await device(app, second), await device(app, second)];
    expect(await callAction(laptop, 'security/signOutEverywhere', user.id)).toEqual({ redirect: '/sign-in' });
    expect([await statusOf(laptop), await statusOf(phone)]).toEqual([401, 401]);
    expect(await state()).toEqual(before);
  },
);

test(
  secondUser('users/inviteAction', 'users/withdrawInvitationAction', 'users/changeMemberAction'),
  async ({ app, admin, user }) => {
    await callAction(admin, 'users/inviteAction', formOf({}));
    const before = await rowsOf('invitations', admin);
    expect((await user.fetch('/admin/users')).status).toBe(404);
    const refused = [
      await callAction(user, 'users/inviteAction', formOf({})),
      await callAction(user, 'users/withdrawInvitationAction', before[0].id),
      await callAction(user, 'users/changeMemberAction', { id: user.id, change: 'promote' }),
      await callAction(user, 'users/changeMemberAction', { id: admin.id, change: 'suspend' }),
    ];
    expect(refused.map(({ code }) => code)).toEqual(Array(4).fill('FORBIDDEN'));
    expect([await rowsOf('invitations', admin), await rowsOf('invitations', user)]).toEqual([before, []]);

    const token = await withToken(app.url, user, 'read');
    await callAction(admin, 'users/changeMemberAction', { id: user.id, change: 'suspend' });
    expect([await statusOf(user), await statusOf(token), await signIn(app.url, user)]).toEqual([401, 401, undefined]);
    await callAction(admin, 'users/changeMemberAction', { id: user.id, change: 'restore' });
    expect([await statusOf(user), await statusOf(token), await statusOf(await device(app, user))]).toEqual([
      401, 200, 200,
    ]);
  },
);

test(
  secondUser(
    'POST /api/sign-up',
    'GET /api/auth/[...nextauth]',
    'POST /api/auth/[...nextauth]',
    '(auth)/signUpAction',
    '(auth)/signInAction',
    '(auth)/sendCode',
    '(auth)/chooseLanguage',
    '(auth)/signOutAction',
  ),
  async ({ app, user, newUser }) => {
    const second = await newUser({ password: 'another password' });
    const theirs = signUpBody({ email: user.email, password: second.password });
    expect((await second.fetch('/api/sign-up', { json: theirs })).status).toBe(409);
    expect(await callAction(second, '(auth)/signUpAction', formOf(theirs))).toMatchObject({ code: 'CONFLICT' });
    expect(await callAction(second, '(auth)/signInAction', formOf(theirs))).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await signIn(app.url, theirs)).toBeUndefined();
    const claiming = { fetch: fetcher(app.url, { cookie: `daftar.sso-identity=${user.id}` }) };
    expect(await callAction(claiming, '(auth)/sendCode', formOf({ code: '123456' }))).toMatchObject({
      code: 'UNAUTHENTICATED',
    });

    const csrf = await second.fetch('/api/auth/csrf');
    const json = { ...(await csrf.json()), data: { sub: user.id, user: { id: user.id } } };
    const updated = await second.fetch('/api/auth/session', {
      json,
      headers: { cookie: `${second.cookie}; ${cookiesOf(csrf)}` },
    });
    for (const response of [updated, await second.fetch('/api/auth/session')]) {
      expect((await response.json()).user).toEqual({ id: second.id, name: second.name, email: second.email });
    }
    expect(await callAction(second, '(auth)/chooseLanguage', 'fa')).toMatchObject({ ok: true });
    expect(await callAction(second, '(auth)/signOutAction', user.id)).toEqual({ redirect: '/sign-in' });
    expect(await statusOf(second)).toBe(401);
    expect(await (await user.fetch('/api/v1/settings')).json()).toMatchObject({ locale: 'en' });
  },
);
