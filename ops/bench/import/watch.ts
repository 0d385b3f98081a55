import { setTimeout as sleep } from 'node:timers/promises';
import type { HttpUser } from '@/tests/support/http-user';
import type { Instance } from '@/tests/support/instance';
import { medianTime } from '../runner/measure';
import { memoryOf } from '../runner/process-use';

export interface Watched {
  time: number;
  extraMemory: number;
  longestWait: number;
}

const ONCE = { runs: 1, warmUps: 0 };

export async function send(user: HttpUser, path: string, init?: RequestInit): Promise<Buffer<ArrayBuffer>> {
  const response = await user.fetch(`/api/v1/${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

/** Times the work while another user keeps listing their transactions and the server's memory is watched. */
export async function watch(app: Instance, bystander: HttpUser, work: () => Promise<unknown>): Promise<Watched> {
  await send(bystander, 'transactions');
  const before = memoryOf(app.pid);
  let [most, longestWait, working] = [before, 0, true];
  const sampler = setInterval(() => {
    most = Math.max(most, memoryOf(app.pid));
  }, 20);
  const asking = (async () => {
    while (working) {
      longestWait = Math.max(longestWait, await medianTime(() => send(bystander, 'transactions'), ONCE));
      await sleep(100);
    }
  })();
  const time = await medianTime(work, ONCE).finally(() => {
    working = false;
    clearInterval(sampler);
  });
  await asking;
  return { time, extraMemory: most - before, longestWait };
}
