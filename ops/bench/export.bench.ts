import { closeDatabase } from '@/db/database';
import { signUp } from '@/tests/support/http-user';
import { send, type Watched, watch } from './import/watch';
import type { Bench } from './runner/bench';
import { seedLedger } from './runner/seed-ledger';

/** Each job runs on a freshly started server, so that none inherits another's memory. */
async function measure(bench: Bench, rows: number): Promise<Map<string, Watched>> {
  const app = await bench.startApp();
  const [user, newcomer, bystander] = [await signUp(app.url), await signUp(app.url), await signUp(app.url)];
  await seedLedger(user.id, rows, bench.random);
  await closeDatabase();
  const backup = await send(user, 'backup');
  const jobs = {
    'CSV export': () => send(user, 'export?format=csv'),
    'XLSX export': () => send(user, 'export?format=xlsx'),
    backup: () => send(user, 'backup'),
    restore: () => send(newcomer, 'backup', { method: 'POST', body: backup }),
  };
  const measured = new Map<string, Watched>();
  for (const [name, job] of Object.entries(jobs)) {
    await app.restart();
    measured.set(name, await watch(app, bystander, job));
  }
  await app.stop();
  return measured;
}

export default async function (bench: Bench): Promise<void> {
  for (const rows of bench.sizes) {
    for (const [name, { time, extraMemory, longestWait }] of await measure(bench, rows)) {
      const job = `${name} of ${rows.toLocaleString('en')} rows`;
      bench.report({ work: job, value: time, unit: 'ms' });
      bench.report({ work: `${job}: extra memory`, value: extraMemory, unit: 'MB' });
      bench.report({ work: `${job}: another user’s longest wait`, value: longestWait, unit: 'ms' });
    }
  }
}
