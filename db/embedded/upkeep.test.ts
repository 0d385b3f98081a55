import { once } from 'node:events';
import type { Pool } from 'pg';
import { beforeAll, expect, test, vi } from 'vitest';
import { scratchDatabase } from '@/tests/support/scratch-database';
import { createPool } from '../pool';
import { openEngine } from './engine';
import { keepTidy, tidy } from './upkeep';

let pool: Pool;
beforeAll(async () => {
  const scratch = await scratchDatabase('');
  const engine = await openEngine(scratch.settings.DATA_DIR, true);
  pool = createPool(engine.poolOptions);
  return () => pool.end().then(engine.stop).then(scratch.remove);
});

const one = async (query) => (await pool.query(query)).rows[0];
const fill = (table, rows) => pool.query(`create table ${table} as select generate_series(1, ${rows}) as n`);
const estimate = async (table) => (await one(`select reltuples from pg_class where relname = '${table}'`)).reltuples;

test('reuses the space of changed rows, and leaves an unchanged table alone', async () => {
  await fill('churn', 5000);
  const sizes = [];
  for (let round = 0; round < 5; round++) {
    await pool.query('update churn set n = n + 1');
    await tidy(pool);
    sizes.push(Number((await one(`select pg_relation_size('churn') as size`)).size));
  }
  expect(sizes[4]).toBeLessThan(1.2 * sizes[0]);
  await tidy(pool);
  expect(await one(`select vacuum_count from pg_stat_user_tables where relname = 'churn'`)).toEqual({
    vacuum_count: 5n,
  });
});

test('analyses a table that grew before a crash lost the counters', async () => {
  await fill('grown', 10_000);
  await pool.query('select pg_stat_force_next_flush()');
  await pool.query('select pg_stat_reset()');
  await tidy(pool);
  expect(await estimate('grown')).toBe(10_000);
});

test('takes a checkpoint once the log is long', async () => {
  const backlog = async () =>
    Number((await one('select pg_current_wal_insert_lsn() - redo_lsn as n from pg_control_checkpoint()')).n);
  await pool.query(`select pg_logical_emit_message(true, 'filler', repeat('x', 34000000))`);
  expect(await backlog()).toBeGreaterThan(34_000_000);
  await tidy(pool);
  expect(await backlog()).toBeLessThan(1_000_000);
});

test('sets to work by itself after the pool is used', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  keepTidy(pool);
  await fill('fresh', 1000);
  const working = once(pool, 'release');
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  await working;
  await expect.poll(() => estimate('fresh'), { timeout: 30_000 }).toBe(1000);
});
