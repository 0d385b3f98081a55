import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { config } from '@/lib/config/config';
import { useDatabase } from '@/tests/support/database';
import { database } from '../database';
import { dropSchema, migrate } from '../migrate';
import { backUp } from './back-up';
import { restore } from './restore';

useDatabase();

const statement = (text) => ({ up: (db) => sql.raw(text).execute(db) });
const schema = {
  '01': statement(`
    create type mood as enum ('calm');
    create table a_child (id int generated always as identity primary key, parent int, twice int generated always as (id * 2) stored);
    create table parent (id serial primary key, favourite int references a_child);
    alter table a_child add foreign key (parent) references parent;
    create table seeded as select 'from the migration' as note;
    create table "Odd values" (big bigint, exact numeric, words text, day date, at timestamptz, raw json, doc jsonb,
      bytes bytea, list text[], mood mood);
    create function echo() returns trigger language plpgsql as $$ begin insert into seeded values ('echo'); return null; end $$;
    create trigger echo after insert on parent execute function echo();`),
};
const WORDS = 'دفتر\n\r\u2028"\\u0000\t😀';

let db: Awaited<ReturnType<typeof database>>;
let file = '';
let saved = [];
const rows = async (query) => (await sql.raw(query).execute(db)).rows;
const contents = () =>
  Promise.all(
    ['a_child', 'parent', 'seeded', '"Odd values"'].map((table) => rows(`select t::text from ${table} t order by 1`)),
  );

beforeAll(async () => {
  db = await database();
  await db.transaction().execute(async (transaction) => {
    await dropSchema(transaction);
    await migrate(transaction, schema);
  });
  await rows(`
    create table not_ours as select 1 as kept;
    insert into a_child (parent) select null from generate_series(1, 2500);
    insert into parent (favourite) values (7);
    update a_child set parent = 1;`);
  await sql`
    insert into "Odd values" values (9223372036854775807, 0.10000000000000000000010, ${WORDS}, '1900-01-01',
      '2026-03-21 00:00:00.123456+03:30', ${'{"b": 1e400,  "a": "\\u0000"}'}, 'null', ${Buffer.from([0, 255])}, '{"a,b",NULL,""}', 'calm'),
      (null, null, repeat(${WORDS}, 100000), null, null, null, null, '', '{}', null)`.execute(db);
  file = `${config().DATA_DIR}/saved/all.jsonl.gz`;
  saved = await contents();
  expect(await backUp(db, file)).toBe(2505);
});

test('a backup is one file that only its owner can read', async () => {
  expect(await readdir(`${config().DATA_DIR}/saved`)).toEqual(['all.jsonl.gz']);
  expect((await stat(file)).mode & 0o077).toBe(0);
});

test('brings back every table exactly, with its keys, triggers and counters, and touches no other table', async () => {
  await rows(`insert into seeded values ('later'); delete from "Odd values"`);
  expect(await restore(db, file, schema)).toEqual({ rows: 2505 });
  expect(await contents()).toEqual(saved);
  expect(await rows('select * from not_ours')).toEqual([{ kept: 1 }]);

  await expect(rows('insert into a_child (parent) values (99)')).rejects.toThrow('foreign key');
  expect(await rows('insert into parent default values returning id')).toEqual([{ id: 2 }]);
  expect(await rows(`select count(*) from seeded where note = 'echo'`)).toEqual([{ count: 2n }]);
});

const edited = (change) => (bytes) => gzipSync(change(gunzipSync(bytes).toString()));

test.each([
  ['is empty', () => '', 'damaged'],
  ['is some other file', () => 'date,amount\n', 'not a file that the backup command made'],
  ['is cut off', (bytes) => bytes.subarray(0, -20), 'damaged'],
  ['has a wrong checksum', (bytes) => bytes.fill(0, bytes.length - 8, bytes.length - 4), 'damaged'],
  ['lacks a row', edited((text) => text.replace('["9","1"]\n', '')), 'part of it is missing'],
  ['lacks its end', edited((text) => text.replace(/.*\n$/, '')), 'part of it is missing'],
  ['breaks a foreign key', edited((text) => text.replace('["9","1"]', '["9","2"]')), 'foreign key'],
  ['names another table', edited((text) => text.replace('"seeded"', '"not_ours"')), 'not_ours is not one'],
  ['is from a newer version', edited((text) => text.replace('["01"]', '["01","02"]')), 'Upgrade Daftar'],
])('changes nothing when the file %s', async (_fault, damage, reason) => {
  await rows(`insert into seeded values ('present')`);
  const before = await contents();
  await writeFile(`${file}.bad`, damage(await readFile(file)));
  await expect(restore(db, `${file}.bad`, schema)).rejects.toThrow(reason);
  expect(await contents()).toEqual(before);
});

test('migrates an older backup, and lets an older Daftar go back to it', async () => {
  await restore(db, file, { ...schema, '02': statement('create table copied as select count(*) from a_child') });
  expect(await rows('select * from copied')).toEqual([{ count: 2500n }]);

  await restore(db, file, schema);
  expect(await rows(`select to_regclass('copied') as found`)).toEqual([{ found: null }]);
  expect(await contents()).toEqual(saved);
});
