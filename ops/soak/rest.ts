import { readdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { memoryOf } from '../bench/runner/process-use';
import type { PostgresServer } from './postgres-server';
import type { World } from './world';

/** Longer than idle connections to the provider and the database are kept. */
const PATIENCE_MS = 150_000;
const SPARE_SOCKETS = 5;

export interface Use {
  megabytes: number;
  sockets: number;
}

export function useOf(pid: number): Use {
  const files = readdirSync(`/proc/${pid}/fd`);
  const isSocket = (file: string): boolean =>
    statSync(`/proc/${pid}/fd/${file}`, { throwIfNoEntry: false })?.isSocket() ?? false;
  return { megabytes: Math.round(memoryOf(pid)), sockets: files.filter(isSocket).length };
}

async function unrest(world: World, rest: Use, postgres?: PostgresServer): Promise<string[]> {
  const connections = (await postgres?.connections()) ?? [];
  const crowded = connections.length > 2 * world.instances.length || connections.some((state) => state !== 'idle');
  return [
    ...(crowded ? [`database connections: ${connections.join(', ')}`] : []),
    ...world.instances
      .map(({ pid }) => useOf(pid))
      .flatMap(({ megabytes, sockets }) => [
        ...(megabytes > 1.25 * rest.megabytes ? [`${megabytes} MB, against ${rest.megabytes} at rest`] : []),
        ...(sockets > rest.sockets + SPARE_SOCKETS ? [`${sockets} sockets, against ${rest.sockets} at rest`] : []),
      ]),
  ];
}

/** Waits for every instance to come back to `rest`, and fails the check if one does not. */
export async function checkRest(world: World, rest: Use, postgres?: PostgresServer): Promise<void> {
  const { tally, instances } = world;
  const deadline = Date.now() + PATIENCE_MS;
  let faults = await unrest(world, rest, postgres);
  while (faults.length > 0 && Date.now() < deadline)
    faults = await sleep(2000).then(() => unrest(world, rest, postgres));
  for (const fault of faults) tally.fail('memory and connections are back to rest', fault);

  tally.count('MB of memory, at rest before the faults', rest.megabytes);
  tally.count('MB of memory, at the end', Math.max(...instances.map(({ pid }) => useOf(pid).megabytes)));
  tally.count(
    'MB of memory, at most since the last kill',
    Math.max(...instances.map(({ pid }) => Math.round(memoryOf(pid, 'peak')))),
  );
  if (postgres) tally.count('database connections at the end', (await postgres.connections()).length);
}
