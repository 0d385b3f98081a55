import type { Pool } from 'pg';
import { log } from '@/lib/config/log';

const DELAY_MS = 5000;

/**
 * The statements that are due, by thresholds close to autovacuum's. A crash resets the counters, so growth since the
 * last vacuum counts too. A checkpoint bounds the log, and with it the time that recovery takes.
 */
const DUE = `
  select format('vacuum (analyze, truncate false) %s', oid::regclass) as statement
  from pg_class, greatest(reltuples, 0) known
  where relkind = 'r' and (
    pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid) > 500 + 0.2 * known
    or oid >= 16384 and (pg_relation_size(oid) / 8192 > 16 + 1.5 * relpages or age(relfrozenxid) > 150000000))
  union all
  select 'checkpoint' from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > 32 * 2 ^ 20`;

/** One statement at a time, so that waiting requests get their turn between them. */
export async function tidy(pool: Pool): Promise<void> {
  await pool.query('select pg_stat_force_next_flush()');
  const { rows } = await pool.query<{ statement: string }>(DUE);
  for (const { statement } of rows) if (!pool.ending) await pool.query(statement);
}

/** PGlite has neither autovacuum nor a checkpointer. This does their work soon after the pool is used, and else sleeps. */
export function keepTidy(pool: Pool): void {
  const wait = (): void => void pool.once('release', () => setTimeout(work, DELAY_MS).unref());
  const work = (): Promise<void> =>
    tidy(pool)
      .catch((err: unknown) => {
        if (!pool.ending) log.warn({ err }, 'Database upkeep failed');
      })
      .finally(wait);
  wait();
}
