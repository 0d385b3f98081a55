import { expect, test } from 'vitest';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { rows } from '@/tests/support/ledger-checks';
import { database } from '../database';
import { appliedMigrations, dropSchema, migrate } from '../migrate';
import { migrations } from '.';

useDatabase();

test('a ledger written before the amount index was widened reads the same after it', async () => {
  const pool = await database();
  await pool.transaction().execute(async (db) => {
    await dropSchema(db);
    await migrate(db, Object.fromEntries(Object.entries(migrations).filter(([name]) => name < '05')));
  });
  const user = await newUser();
  await user.add({ amount: '18.50', description: 'قهوة' }, { amount: '900', category: 'Housing' });
  const before = await rows(user, { min_amount: '10' });
  expect(before).toHaveLength(2);

  await pool.transaction().execute((db) => migrate(db, migrations));
  expect(await appliedMigrations(pool)).toContain('05-amount-index');
  expect(await rows(user, { min_amount: '10' })).toEqual(before);
});
