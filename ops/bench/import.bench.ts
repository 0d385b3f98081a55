import { setTimeout as sleep } from 'node:timers/promises';
import { closeDatabase } from '@/db/database';
import { addDays } from '@/lib/calendar/iso-date';
import { todayIn } from '@/lib/calendar/today';
import { toDecimal } from '@/lib/money/decimal';
import { type HttpUser, signUp } from '@/tests/support/http-user';
import type { Instance } from '@/tests/support/instance';
import { csvFile } from '@/tests/support/statement-files';
import { actualBudgetImport, type PeerRow } from './peers/actual-budget';
import type { Bench } from './runner/bench';
import { medianTime } from './runner/measure';
import { memoryOf } from './runner/process-use';
import type { Row } from './runner/row';
import { seedLedger } from './runner/seed-ledger';

const DUPLICATES = 0.2;
const WARM_UP_ROWS = 1000;
const SHOPS = ['POS Panda Riyadh', 'Careem ride', 'AMAZON MKTPLACE', 'صيدلية النخيل', 'STC bill', 'فروشگاه رفاه'];
const once = { runs: 1, warmUps: 0 };

interface Measured {
  time: number;
  extraMemory: number;
  longestWait: number;
  peer: Row['peer'];
}

/** A year of rows up to today, oldest first. */
function randomStatement({ random }: Bench, size: number): PeerRow[] {
  const today = todayIn('UTC');
  return Array.from({ length: size }, (_, index) => ({
    account: 'Card',
    date: addDays(today, -Math.floor(365 * (1 - index / size))),
    amount: (100 + Math.floor(random() ** 3 * 200_000)) * (random() < 0.1 ? 1 : -1),
    text: `${SHOPS[Math.floor(random() * SHOPS.length)]} ${Math.floor(random() * 100_000)}`,
    category: null,
  }));
}

function asCsv(rows: PeerRow[]): string {
  return csvFile(rows.map((row) => ({ ...row, amount: toDecimal(BigInt(row.amount), 'SAR') })));
}

async function send(user: HttpUser, path: string, init?: RequestInit): Promise<Buffer> {
  const response = await user.fetch(`/api/v1/${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

async function importCsv(user: HttpUser, body: string, expected: number): Promise<void> {
  const { imported } = JSON.parse(String(await send(user, 'imports?account=Card', { method: 'POST', body })));
  if (imported !== expected) throw new Error(`Imported ${imported} rows, not ${expected}`);
}

/** Times the work while another user keeps listing their transactions and the server's memory is watched. */
async function watch(
  app: Instance,
  bystander: HttpUser,
  work: () => Promise<unknown>,
): Promise<Omit<Measured, 'peer'>> {
  await send(bystander, 'transactions');
  const before = memoryOf(app.pid);
  let [most, longestWait, working] = [before, 0, true];
  const sampler = setInterval(() => {
    most = Math.max(most, memoryOf(app.pid));
  }, 20);
  const asking = (async () => {
    while (working) {
      longestWait = Math.max(longestWait, await medianTime(() => send(bystander, 'transactions'), once));
      await sleep(100);
    }
  })();
  const time = await medianTime(work, once).finally(() => {
    working = false;
    clearInterval(sampler);
  });
  await asking;
  return { time, extraMemory: most - before, longestWait };
}

/** Each size gets its own database and a freshly started server, so that neither inherits the other's memory. */
async function measure(
  bench: Bench,
  stored: number,
  size: number,
  withPeer: boolean,
): Promise<[Measured, HttpUser, Instance]> {
  const app = await bench.startApp();
  const [user, bystander] = [await signUp(app.url), await signUp(app.url)];
  const statement = randomStatement(bench, size);
  const earlier = statement.slice(0, size * DUPLICATES);
  await seedLedger(user.id, stored - earlier.length, bench.random);
  await importCsv(user, asCsv(earlier), earlier.length);
  const peer = withPeer ? await actualBudgetImport(bench, user.id, statement) : undefined;
  await closeDatabase();
  await app.restart();
  // A server that has been up for a while has compiled its code, as the peer has after its seeding.
  await send(bystander, 'imports', { method: 'POST', body: asCsv(randomStatement(bench, WARM_UP_ROWS)) });
  const file = asCsv(statement);
  return [{ ...(await watch(app, bystander, () => importCsv(user, file, size - earlier.length))), peer }, user, app];
}

export default async function (bench: Bench): Promise<void> {
  const [stored, size] = bench.quick ? [2000, 200] : [100_000, 10_000];
  const [few, many, all] = [size, size * 10, stored].map((count) => count.toLocaleString('en'));

  const [small, user, app] = await measure(bench, stored, size, true);
  const work = `import ${few} rows into ${all}, 20% duplicates`;
  bench.report({ work, value: small.time, unit: 'ms', peer: small.peer, target: { timesBetter: 50 } });
  bench.report({
    work: `another user’s longest wait while ${few} rows are imported`,
    value: small.longestWait,
    unit: 'ms',
  });
  for (const [name, path] of Object.entries({
    'CSV export': 'export?format=csv',
    'XLSX export': 'export?format=xlsx',
    backup: 'backup',
  })) {
    bench.report({ work: `${name} of that ledger`, value: await medianTime(() => send(user, path), once), unit: 'ms' });
  }
  await app.stop();

  const [large] = await measure(bench, stored, size * 10, false);
  bench.report({ work: `import ${many} rows into ${all}, 20% duplicates`, value: large.time, unit: 'ms' });
  bench.report({
    work: `import time of ${many} rows over that of ${few}`,
    value: large.time / small.time,
    unit: '×',
    target: { under: 12 },
  });
  bench.report({
    work: `extra memory to import ${many} rows`,
    value: large.extraMemory,
    unit: 'MB',
    target: { under: 400 },
  });
  bench.report({
    work: `another user’s longest wait while ${many} rows are imported`,
    value: large.longestWait,
    unit: 'ms',
  });
}
