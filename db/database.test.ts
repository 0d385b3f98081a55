import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { database } from './database';

useDatabase();

test('keeps amounts and dates exact', async () => {
  const { rows } = await sql`
    select 9007199254740993::int8 as big, 0.1::numeric as rate, '2026-03-21'::date as day, ${'دفتر'}::text as word,
      array[9007199254740993, null]::int8[] as bigs, array['2026-03-21']::date[] as days, array[0.1] as rates
  `.execute(await database());
  expect(rows).toEqual([
    {
      big: 9007199254740993n,
      rate: '0.1',
      day: '2026-03-21',
      word: 'دفتر',
      bigs: [9007199254740993n, null],
      days: ['2026-03-21'],
      rates: ['0.1'],
    },
  ]);
});

test('keeps concurrent transactions apart, failing ones included', async () => {
  const db = await database();
  await sql`create table jobs (id int primary key)`.execute(db);
  const outcomes = await Promise.allSettled(
    Array.from({ length: 200 }, (_, id) =>
      db.transaction().execute(async (transaction) => {
        await sql`insert into jobs values (${id})`.execute(transaction);
        const { rows } = await sql`select ${id}::int / ${id % 2}::int as id`.execute(transaction);
        return rows[0].id;
      }),
    ),
  );
  expect(outcomes.map((outcome) => outcome.value ?? outcome.reason.code)).toEqual(
    outcomes.map((_, id) => (id % 2 ? id : '22012')),
  );
  expect((await sql`select count(*) from jobs`.execute(db)).rows).toEqual([{ count: 100n }]);
});

test('carries a value of many megabytes both ways', async () => {
  const text = 'دفتر'.repeat(1_000_000);
  const { rows } = await sql`select ${text}::text as text`.execute(await database());
  expect(rows[0].text === text).toBe(true);
});
