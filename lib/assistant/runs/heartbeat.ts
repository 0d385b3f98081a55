import { setTimeout as sleep } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import { database } from '@/db/database';
import { config } from '@/lib/config/config';
import { log } from '@/lib/config/log';
import { processWide } from '@/lib/config/process-wide';
import type { LiveRun } from './live-run';

export const BEAT_MS = 500;
export const DEAD_AFTER_MS = 10_000;

const here = processWide('runs', () => ({ runs: new Map<string, LiveRun>(), beating: false }));

/** One statement for all of this process's runs: it stores their new frames, shows that they live, and hears of Stop. */
async function beat(runs: LiveRun[]): Promise<void> {
  const lengths = runs.map((run) => run.frames.length);
  const { rows } = await sql<{ stop: boolean; stored: boolean }>`
    with live as (
      select * from unnest(
        ${runs.map((run) => run.userId)}::uuid[], ${runs.map((run) => run.id)}::uuid[],
        ${runs.map((run) => run.stored + 1)}::integer[], ${lengths}::integer[],
        ${runs.map((run) => JSON.stringify(run.frames.slice(run.stored)))}::text[]
      ) with ordinality as live (user_id, id, first_id, last_id, entries, place)
    ), free as (
      select live.* from runs join live using (user_id, id) where ended_at is null for no key update of runs skip locked
    ), touched as (
      update runs set beat_at = now() from free where (runs.user_id, runs.id) = (free.user_id, free.id)
    ), added as (
      insert into run_frames select user_id, id, first_id, last_id, entries::json from free where last_id >= first_id
      on conflict (user_id, run_id, first_id) do update set last_id = excluded.last_id, entries = excluded.entries
    )
    select (stop_asked or ended_at is not null) is not false as stop, live.id in (select id from free) as stored,
      set_config('synchronous_commit', 'off', true)
    from live left join runs using (user_id, id) order by place
  `.execute(await database());
  for (const [index, run] of runs.entries()) {
    if (rows[index]?.stored) run.stored = lengths[index] ?? 0;
    if (rows[index]?.stop) run.stop();
  }
}

async function keepBeating(): Promise<void> {
  here.beating = true;
  while (here.runs.size > 0) {
    await sleep(BEAT_MS, undefined, { ref: false });
    if (here.runs.size === 0) break;
    await beat([...here.runs.values()]).catch((err: unknown) => log.warn({ err }, 'Could not store running replies'));
  }
  here.beating = false;
}

/** Does a run's work, once its row is committed, where other requests can find it. */
export async function whileLive<Result>(run: LiveRun, work: () => Promise<Result>): Promise<Result> {
  here.runs.set(run.id, run);
  if (!here.beating) void keepBeating();
  try {
    return await work();
  } finally {
    here.runs.delete(run.id);
  }
}

export function liveRun(userId: string, id: string): LiveRun | undefined {
  const run = here.runs.get(id);
  return run?.userId === userId ? run : undefined;
}

/** True of a row in `runs` whose process has died. An embedded database has one server, so a restart is proof enough. */
export function isDead(): RawBuilder<boolean> {
  const started = config().DATABASE_URL ? null : new Date(performance.timeOrigin);
  return sql<boolean>`(ended_at is null and runs.id <> all(${[...here.runs.keys()]}::uuid[])
    and beat_at < greatest(now() - ${DEAD_AFTER_MS} * interval '1 millisecond', ${started}::timestamptz))`;
}
