import { setTimeout as sleep } from 'node:timers/promises';
import { closeDatabase, database } from '@/db/database';
import { Instance } from '@/tests/support/instance';
import { pointAt } from '@/tests/support/point-at';
import { startProvider } from '@/tests/support/provider/server';
import { scratchDatabase } from '@/tests/support/scratch-database';
import { join, keepBusy, type Member } from './member';
import type { PostgresServer } from './postgres-server';
import { checkRest, useOf } from './rest';
import type { Tally } from './tally';
import { World } from './world';

/** Time for V8 to give idle memory back. */
const SETTLE_MS = 40_000;

export interface Plan {
  users: number;
  seconds: number;
  random: () => number;
  /** Two instances share this. Without it, one runs on the embedded database. */
  postgres?: PostgresServer;
}

/** Kills each instance and crashes the database, in turn, twice over. */
async function causeOutages(world: World, { seconds, postgres }: Plan): Promise<void> {
  const outages = world.instances.map(
    (instance) => () => world.outage('instances killed', () => instance.kill().then(() => instance.restart())),
  );
  if (postgres) outages.push(() => world.outage('database restarts', () => postgres.restart()));
  for (const outage of [...outages, ...outages]) {
    await sleep((seconds * 1000) / (2 * outages.length + 1));
    await outage();
  }
}

async function audit(world: World, settings: Record<string, string>): Promise<void> {
  await pointAt(settings);
  const db = await database();
  const rows = await db
    .selectFrom('transactions')
    .select(['user_id', 'description'])
    .where('removed', 'is', null)
    .execute();
  await closeDatabase();
  world.tally.count('rows at the end', rows.length);
  for (const fault of world.book.audit(rows)) world.tally.fail('every acknowledged write exists exactly once', fault);
}

async function exercise(world: World, plan: Plan): Promise<void> {
  const use = (): ReturnType<typeof useOf>[] => world.instances.map(({ pid }) => useOf(pid));
  const sockets = Math.max(...use().map((each) => each.sockets));
  const crowd: Member[] = [];
  for (let index = 0; index < plan.users; index++) crowd.push(await join(world, index % 4 === 1));

  console.error('  warming up');
  await keepBusy(world, crowd, 0.2 * plan.seconds);
  await sleep(SETTLE_MS);
  const megabytes = Math.max(...use().map((each) => each.megabytes));

  console.error('  provider faults, dropped clients and outages');
  world.troubled = true;
  const seconds = 0.4 * plan.seconds;
  await Promise.all([keepBusy(world, crowd, seconds), causeOutages(world, { ...plan, seconds })]);
  // A kill also clears whatever had leaked, so the last stretch has none.
  console.error('  provider faults and dropped clients');
  await keepBusy(world, crowd, seconds);

  console.error('  coming to rest');
  await checkRest(world, { megabytes, sockets }, plan.postgres);
}

export async function soak(plan: Plan): Promise<Tally> {
  const [provider, scratch] = await Promise.all([startProvider(), scratchDatabase('')]);
  const settings = {
    ...provider.settings,
    ...scratch.settings,
    DATABASE_URL: plan.postgres?.url ?? '',
    AI_IDLE_TIMEOUT: '10',
  };
  const world = new World(provider, plan.random);
  try {
    world.instances.push(...(await Promise.all((plan.postgres ? [1, 2] : [1]).map(() => Instance.start(settings)))));
    await exercise(world, plan);
    await audit(world, settings);
    return world.tally;
  } finally {
    await Promise.all(world.instances.map((instance) => instance.kill()));
    await Promise.all([provider.stop(), scratch.remove()]);
  }
}
