import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { database } from './database';
import { appliedMigrations, migrate } from './migrate';
import { migrations } from './migrations';

useDatabase();

const statement = (text) => ({ up: (db) => sql.raw(text).execute(db) });
const apply = async (more) => (await database()).transaction().execute((db) => migrate(db, { ...migrations, ...more }));

test('a failing migration takes the others of its run back with it', async () => {
  await expect(apply({ '90': statement('create table half ()'), '91': statement('select 1/0') })).rejects.toThrow(
    'zero',
  );
  expect(await appliedMigrations(await database())).toEqual(Object.keys(migrations).sort());
  expect((await sql`select to_regclass('half') as found`.execute(await database())).rows).toEqual([{ found: null }]);
});

test('instances that start together apply a migration once, and an older Daftar then refuses the data', async () => {
  await Promise.all(
    [1, 2, 3].map(() => apply({ '92-once': statement('create table once (); select pg_sleep(0.05)') })),
  );
  await expect(apply({})).rejects.toThrow('comes from a newer Daftar (migration 92-once)');
});
