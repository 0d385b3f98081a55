import { beforeEach, expect, test } from 'vitest';
import { database } from '@/db/database';
import { resetConfig } from '@/lib/config/config';
import { translator } from '@/lib/i18n/translator';
import { useDatabase } from '@/tests/support/database';
import { PASSWORD, signUpBody } from '@/tests/support/http-user';
import { changePassword } from './change-password';
import { findCredentials } from './credentials';
import { createInvitation } from './invitations';
import { KNOWN_BROWSER_COOKIE, marksWith } from './known-browser';
import { changeMember, deleteAccount, listMembers } from './members';
import { spend, usage } from './rate-limit';
import { signInWithPassword } from './sign-in';
import { signUp } from './sign-up';

useDatabase();
const t = translator({ locale: 'en', digits: 'latin' });
const from = (address) => new Headers({ host: 'localhost:3000', 'x-forwarded-for': address });
const local = from('127.0.0.1');
const join = (fields, headers = local) => signUp(signUpBody(fields), headers, t);
const outcomes = async (work) =>
  (
    await Promise.all(
      work.map((one) =>
        one.then(
          (done) => done?.role ?? 'ok',
          (error) => error.code,
        ),
      ),
    )
  ).sort();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function configure(settings) {
  Object.assign(process.env, { APP_URL: '', HOST: '', ALLOW_SIGNUP: '', SETUP_CODE: '', ...settings });
  resetConfig();
}

beforeEach(async () => {
  configure({});
  const db = await database();
  await db.deleteFrom('users').execute();
  await db.deleteFrom('rate_limits').execute();
});

test('of those who race for the first account, one gets it and is the admin', async () => {
  expect(await outcomes(times(5, () => join()))).toEqual([...times(4, () => 'FORBIDDEN'), 'admin']);
});

test('open sign-up makes members, with an argon2id hash', async () => {
  configure({ ALLOW_SIGNUP: 'true' });
  expect(await outcomes(times(3, (n) => join({ email: `${n}@example.test` })))).toEqual(['admin', 'member', 'member']);
  expect((await findCredentials('email', '0@example.test')).password_hash).toMatch(/^\$argon2id\$/);
});

test.each([
  [{ APP_URL: 'https://daftar.example' }, {}],
  [{ HOST: '0.0.0.0', ALLOW_SIGNUP: 'true' }, {}],
  [{}, { host: 'daftar.example' }],
  [{}, { host: '127.0.0.1.example' }],
  [{}, { 'x-forwarded-host': 'daftar.example' }],
  [{}, { 'x-forwarded-for': '203.0.113.9, 127.0.0.1' }],
  [{}, { forwarded: 'for=203.0.113.9' }],
])('the first account needs the set-up code with %j and %j', async (settings, headers) => {
  configure({ ...settings, SETUP_CODE: 'open sesame' });
  const request = new Headers({ host: 'localhost', ...headers });
  for (const setup_code of [undefined, '', 'wrong']) {
    await expect(join({ setup_code }, request)).rejects.toMatchObject({
      code: 'FORBIDDEN',
      details: { field: 'setup_code' },
    });
  }
  expect(await join({ setup_code: 'open sesame' }, request)).toMatchObject({ role: 'admin' });
});

test('an invitation admits one person, however it is pasted, and a refused sign-up does not spend it', async () => {
  const admin = await join();
  const code = await createInvitation(admin.id, {}, t);
  await expect(join({ email: admin.email })).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(join({ email: admin.email.toUpperCase(), invitation: code })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
  expect(await outcomes(times(3, () => join({ invitation: code })))).toEqual(['FORBIDDEN', 'FORBIDDEN', 'member']);

  const link = `https://daftar.example/sign-up?invitation=${await createInvitation(admin.id, {}, t)}`;
  const typed = ` ${(await createInvitation(admin.id, {}, t)).toLowerCase().replaceAll('-', ' ')}\u200f`;
  expect(await outcomes([join({ invitation: link }), join({ invitation: typed })])).toEqual(['member', 'member']);

  const old = await createInvitation(admin.id, {}, t);
  await (await database())
    .updateTable('invitations')
    .set({ expires_at: new Date(0) })
    .execute();
  await expect(join({ invitation: old })).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

test.each([
  ['name', ' '],
  ['email', 'nobody'],
  ['password', 'short'],
  ['password', 'x'.repeat(257)],
  ['locale', 'de'],
  ['time_zone', 'Mars/Olympus'],
  ['currency', 'XYZ'],
  ['role', 'admin'],
])('a bad %s is refused by name', async (field, value) => {
  await expect(join({ [field]: value })).rejects.toMatchObject({ code: 'INVALID_ARGUMENTS', details: { field } });
});

test('wrong passwords lock out their address first, and then the account', async () => {
  const { email } = await join();
  const attempt = (password, address) => signInWithPassword({ email, password }, from(address), t);
  const together = await outcomes(times(12, () => attempt('wrong', '203.0.113.1')));
  expect(together).toEqual([...times(2, () => 'RATE_LIMITED'), ...times(10, () => 'UNAUTHENTICATED')]);
  expect(await outcomes([attempt(PASSWORD, '203.0.113.1')])).toEqual(['RATE_LIMITED']);
  expect(await outcomes([attempt(PASSWORD, '203.0.113.2')])).toEqual(['ok']);
  expect(await outcomes([attempt(PASSWORD, '203.0.113.1')])).toEqual(['RATE_LIMITED']);

  await outcomes(times(20, (n) => attempt('wrong', `203.0.113.${n}`)));
  expect(await outcomes([attempt(PASSWORD, '203.0.113.99')])).toEqual(['RATE_LIMITED']);
  await (await database())
    .updateTable('rate_limits')
    .set({ resets_at: new Date(0) })
    .execute();
  expect(await outcomes([attempt(PASSWORD, '203.0.113.1')])).toEqual(['ok']);
});

test('strangers cannot lock out a browser that has signed in before, whose own guesses are limited too', async () => {
  configure({ ALLOW_SIGNUP: 'true' });
  const [{ id, email }, other] = [await join(), await join()];
  const browserOf = async (...emails) => {
    const headers = from('203.0.113.1');
    for (const known of emails) {
      headers.set('cookie', `${KNOWN_BROWSER_COOKIE}=${marksWith(await findCredentials('email', known), headers)}`);
    }
    return headers;
  };
  const attempt = (password, headers) => signInWithPassword({ email, password }, headers, t);
  const lockOut = () => outcomes(times(20, (n) => attempt('wrong', from(`203.0.113.${n % 2}`))));
  const [shared, strangers] = [await browserOf(email, other.email), await browserOf(other.email)];

  await lockOut();
  expect(await outcomes([attempt(PASSWORD, strangers)])).toEqual(['RATE_LIMITED']);
  expect(await outcomes([attempt(PASSWORD, shared)])).toEqual(['ok']);
  expect(await outcomes([attempt(PASSWORD, strangers)])).toEqual(['RATE_LIMITED']);

  await changePassword(id, { password: PASSWORD, new_password: PASSWORD }, shared, t);
  expect(await outcomes([attempt(PASSWORD, shared)])).toEqual(['RATE_LIMITED']);

  const renewed = await browserOf(email);
  expect(await outcomes(times(11, () => attempt('wrong', renewed)))).toEqual([
    'RATE_LIMITED',
    ...times(10, () => 'UNAUTHENTICATED'),
  ]);
});

test('uses counted at the same moment are all counted', async () => {
  const limit = { key: 'test', max: 5, seconds: 600 };
  const counts = await Promise.all(times(30, () => spend(limit, 2)));
  expect(new Set(counts.map(({ used }) => used)).size).toBe(30);
  expect((await usage(limit)).used).toBe(60);
});

test('there is always an admin', async () => {
  configure({ ALLOW_SIGNUP: 'true' });
  const [one, other] = [await join(), await join()];
  await expect(deleteAccount(one, { password: PASSWORD }, local, t)).rejects.toMatchObject({ code: 'CONFLICT' });
  await expect(changeMember(one.id, { id: one.id.toUpperCase(), change: 'demote' }, t)).rejects.toMatchObject({
    code: 'CONFLICT',
  });
  await changeMember(one.id, { id: other.id, change: 'promote' }, t);
  const demote = (admin, { id }) => changeMember(admin.id, { id, change: 'demote' }, t);
  expect(await outcomes([demote(one, other), demote(other, one)])).toEqual(['FORBIDDEN', 'ok']);
  expect((await listMembers('', 1)).members.map(({ role }) => role).sort()).toEqual(['admin', 'member']);
});
