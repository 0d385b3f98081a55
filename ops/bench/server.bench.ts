import { setTimeout as sleep } from 'node:timers/promises';
import { closeDatabase } from '@/db/database';
import { NPM, runCommand } from '@/tests/support/command';
import { signUp } from '@/tests/support/http-user';
import { Instance } from '@/tests/support/instance';
import type { Bench } from './runner/bench';
import { median, medianTime } from './runner/measure';
import { memoryOf } from './runner/process-use';
import { seedLedger } from './runner/seed-ledger';

/** From running `npm start`, with its checks for a stale install or build, to the first page. */
async function timeStart({ settings }: Instance): Promise<number> {
  const began = performance.now();
  const app = await Instance.start(settings, NPM);
  await (await fetch(`${app.url}/sign-in`)).text();
  const time = performance.now() - began;
  await app.stop();
  return time;
}

async function timeCommand(args: string[], { settings }: Instance): Promise<number> {
  const work = async (): Promise<void> => {
    const { code, output } = await runCommand(args, settings);
    if (code !== 0) throw new Error(output);
  };
  return (await medianTime(work, { runs: 1, warmUps: 0 })) / 1000;
}

export default async function (bench: Bench): Promise<void> {
  const size = bench.quick ? 2000 : 100_000;
  const rows = `${size.toLocaleString('en')} rows`;
  const app = await bench.startApp();
  const user = await signUp(app.url);
  await seedLedger(user.id, size, bench.random);
  await closeDatabase();
  await app.stop();

  const starts: number[] = [];
  for (let run = 0; run < (bench.quick ? 1 : 5); run++) starts.push(await timeStart(app));
  bench.report({
    work: `npm start to the first page, once built, ${rows}`,
    value: median(starts) / 1000,
    unit: 's',
    target: { under: 3 },
  });

  await app.restart();
  for (const path of ['/', '/transactions', '/assistant']) await (await user.fetch(path)).text();
  await sleep(bench.quick ? 0 : 5000);
  bench.report({
    work: `server memory once started, ${rows}`,
    value: memoryOf(app.pid),
    unit: 'MB',
    target: { under: 500 },
  });

  const file = `${app.settings.DATA_DIR}/bench.jsonl.gz`;
  bench.report({ work: `backup while serving, ${rows}`, value: await timeCommand(['backup', file], app), unit: 's' });
  await app.stop();
  bench.report({
    work: `restore --replace, ${rows}`,
    value: await timeCommand(['restore', file, '--replace'], app),
    unit: 's',
  });
}
