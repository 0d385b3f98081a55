import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { database } from '@/db/database';
import { listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { addSample } from '@/lib/ledger/sample/sample-data';
import { readLedger } from '@/lib/ledger/session';
import { useDatabase } from '@/tests/support/database';
import { userWithEverything } from '@/tests/support/full-ledger';
import { bytesOf, importer, withoutIds } from '@/tests/support/importing';
import { RECORDS } from './format';
import { restoreBackup } from './restore-backup';
import { writeBackup } from './write-backup';

useDatabase();

const VERSION_1 = readFileSync('tests/fixtures/backup-version-1.json', 'utf8');
const backupOf = async (user) => (await bytesOf(await writeBackup(user.id))).toString();
const restore = (user, text) => restoreBackup(user.profile, Buffer.from(text));
const idless = (text) =>
  JSON.parse(text, (key, value) =>
    /(^|_)ids?$/.test(key) || (key === 'created_at' && !value.includes('2026-07')) ? undefined : value,
  );

test('a version 1 backup restores whole, and is written again the same', async () => {
  const user = await importer();
  expect((await restore(user, VERSION_1)).data).toEqual({ accounts: 2, transactions: 6, conversations: 1 });
  expect((await user.read(listAccounts)).accounts.map(({ balance }) => balance)).toEqual(['89247499.5', '11.370']);
  expect(idless(await backupOf(user))).toEqual(idless(VERSION_1));

  // What was imported or deleted before the backup stays so, and the layout's answers are still known.
  expect(
    await user.import('!Type:Bank\nD01/07/2026\nT90000000\nPحقوق\n^\nD06/07/2026\nT-700\nPDeleted\n^\n'),
  ).toMatchObject({ imported: 0, duplicates: 2 });
  const [wages] = await user.rows();
  const { data } = JSON.parse(await backupOf(user)).conversations[0].turns[0].frames[1];
  expect(data).toEqual({
    created_ids: [wages.id],
    transactions: [{ id: wages.id, date: '2026-07-01', type: 'income' }],
  });
});

test('a restore gives the same rows under new ids, and leaves the first user alone', async () => {
  const [owner, other] = [await userWithEverything(), await importer()];
  await owner.write(addSample);
  const before = await owner.rows();
  await restore(other, await backupOf(owner));
  const restored = await other.rows();
  expect(withoutIds(restored)).toEqual(withoutIds(before));
  expect(restored.filter(({ id }) => before.some((row) => row.id === id))).toEqual([]);
  expect(await owner.rows()).toEqual(before);
  await expect(restore(other, await backupOf(owner))).rejects.toMatchObject({ code: 'CONFLICT' });
});

test('a backup that another program rewrote, with nulls and local times, restores the same', async () => {
  const user = await importer();
  const rewritten = JSON.parse(VERSION_1);
  rewritten.transactions = rewritten.transactions.map((row) => ({ category_id: null, split_id: null, ...row }));
  const [chat] = rewritten.conversations;
  chat.updated_at = new Date(Date.parse(chat.updated_at) + 3 * 3_600_000).toJSON().replace('Z', '+03:00');
  await restore(user, JSON.stringify(rewritten));
  expect(idless(await backupOf(user))).toEqual(idless(VERSION_1));
});

test('a file of more records than any backup holds is refused unparsed', async () => {
  await expect(restore(await importer(), '['.repeat(5_000_001))).rejects.toMatchObject({ code: 'TOO_LARGE' });
});

test('a backup cannot set an owner, a role or an email', async () => {
  const [user, victim] = [await importer(), await importer()];
  const forged = VERSION_1.replaceAll('{"id":', `{"user_id":"${victim.id}","id":`).replace(
    '"locale"',
    `"role":"admin","email":"a@example.test","id":"${victim.id}","locale"`,
  );
  await restore(user, forged);
  expect(await readLedger(user.id, async ({ profile }) => profile)).toMatchObject({
    role: 'member',
    email: user.profile.email,
    locale: 'fa',
  });
  expect([(await user.rows()).length, (await victim.rows()).length]).toEqual([6, 0]);
});

test.each([
  ['"version":1', '"version":2', 'version'],
  ['"conversations"', '', 'not a whole'],
  ['"amount":"500",', '"amount":"-500",', 'transactions'],
  ['"amount":"2000"', '"amount":"2000.55"', 'transactions.2'],
  ['"2026-07-04"', '"2026-02-30"', 'transactions.4.date'],
  ['"to_account_id":2', '"to_account_id":3', 'transactions.3'],
  ['"category_id":3', '"category_id":1', 'transactions.0'],
  ['"text":"vet","category_id":2', '"text":"vet","category_id":9', 'rules.0'],
  ['"name":"Pets"', '"name":"حقوق"', 'accounts'],
  ['"-250000"', '"-250000","archived":true', 'accounts'],
  ['2199-04-20', '0001-04-20', 'recurring.0'],
  ['Asia/Tehran', 'Nowhere', 'settings.time_zone'],
  ['Add my wages', '\\u0000', 'damaged'],
])('with %s changed to %s, nothing is restored', async (from, to, cause) => {
  const user = await importer();
  const before = await backupOf(user);
  await expect(restore(user, VERSION_1.replace(from, to))).rejects.toMatchObject({
    code: 'UNREADABLE_FILE',
    message: expect.stringContaining(cause),
  });
  expect((await backupOf(user)).replace(/"created_at":".*?"/, '')).toBe(before.replace(/"created_at":".*?"/, ''));
});

test('every column of the ledger’s tables is in the format, or is derived', async () => {
  const derived = ['user_id', 'id', 'removed', 'folded', 'change_id', 'saved_at'];
  const { rows } = await sql`select table_name, column_name from information_schema.columns
    where table_schema = current_schema() and table_name::text = any(${Object.keys(RECORDS)})`.execute(
    await database(),
  );
  expect(rows.length).toBeGreaterThan(50);
  expect(
    rows.filter((row) => !derived.includes(row.column_name) && !(row.column_name in RECORDS[row.table_name].shape)),
  ).toEqual([]);
});
