import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { database } from '../database';
import { withUser } from '../user-handle';

useDatabase();

test('a kept plan still shows each user only their own rows, also after it has failed', async () => {
  const users = [await newUser(), await newUser()];
  const owners = (db, divisor = 1) => sql`select user_id from accounts where id / ${divisor} > 0`.execute(db);
  // Postgres settles on one plan for all values after five runs.
  for (let run = 0; run < 16; run++) {
    const { id } = users[run % 2];
    expect((await withUser(id, ({ db }) => owners(db))).rows).toEqual([{ user_id: id }]);
    if (run === 9) await expect(withUser(id, ({ db }) => owners(db, 0))).rejects.toThrow('division by zero');
  }
  const db = await database();
  expect((await owners(db)).rows).toHaveLength(2);
  const { rows } = await sql`select from pg_prepared_statements where statement like '%accounts where id /%'`.execute(
    db,
  );
  expect(rows).toHaveLength(process.env.TEST_DATABASE_URL ? 0 : 1);
});
