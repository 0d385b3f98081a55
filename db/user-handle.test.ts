import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser, type TestUser } from '@/tests/support/ledger';
import { database } from './database';
import { withUser } from './user-handle';

useDatabase();

let first: TestUser;
let second: TestUser;
beforeAll(async () => {
  [first, second] = [await newUser(), await newUser()];
  await first.add({ amount: '10', description: 'private' });
  await second.add({ amount: '20', description: 'own' });
});

const asSecond = (query) =>
  withUser(second.id, async ({ db }) => {
    await sql`select set_config('daftar.change_id', 'none', true)`.execute(db);
    return query.execute(db);
  });

test('row-level security alone confines a query with no owner condition', async () => {
  expect((await asSecond(sql`select description from transactions`)).rows).toEqual([{ description: 'own' }]);
  expect((await asSecond(sql`select id from users`)).rows).toEqual([{ id: second.id }]);
  expect((await asSecond(sql`update transactions set description = 'own'`)).numAffectedRows).toBe(1n);
  const { rows } = await sql`select description from transactions order by id`.execute(await database());
  expect(rows).toEqual([{ description: 'private' }, { description: 'own' }]);
});

test('every table that a handle can reach is under row-level security', async () => {
  const { rows } = await sql`
    select relname as name, relrowsecurity as confined from pg_class
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'm', 'p')
      and has_table_privilege('pg_database_owner', oid, 'select, insert, update, delete')
  `.execute(await database());
  expect(rows.map(({ name }) => name)).toContain('transactions');
  expect(rows.filter(({ confined }) => !confined)).toEqual([]);
});

test('a handle cannot write for another user, use their account, raise its role or erase a row', async () => {
  const [theirs] = (await first.tool('GetOverview', { of: 'accounts' })).data.accounts;
  const attempts = [
    sql`insert into accounts (user_id, currency) values (${first.id}, 'SAR')`,
    sql`update transactions set user_id = ${first.id}`,
    sql`update transactions set account_id = ${theirs.id}`,
    sql`update users set role = 'admin'`,
    sql`delete from transactions`,
  ];
  const codes = [];
  for (const attempt of attempts) codes.push(await asSecond(attempt).catch((error) => error.code));
  expect(codes).toEqual(['42501', '42501', '23503', '42501', '42501']);
});

test('a write outside the change log fails', async () => {
  const write = withUser(second.id, ({ db }) => sql`update transactions set description = 'unlogged'`.execute(db));
  await expect(write).rejects.toThrow('outside a change');
});

test('the binding ends with its transaction', async () => {
  await asSecond(sql`select 1`);
  const { rows } =
    await sql`select current_user = session_user as free, coalesce(current_setting('daftar.user_id', true), '') as bound`.execute(
      await database(),
    );
  expect(rows).toEqual([{ free: true, bound: '' }]);
});
