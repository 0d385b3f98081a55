import writeExcelFile from 'write-excel-file/node';
import { closeDatabase } from '@/db/database';
import { addDays } from '@/lib/calendar/iso-date';
import { todayIn } from '@/lib/calendar/today';
import { toDecimal } from '@/lib/money/decimal';
import { type HttpUser, signUp } from '@/tests/support/http-user';
import { csvFile } from '@/tests/support/statement-files';
import { send, type Watched, watch } from './import/watch';
import { actualBudgetImport, type PeerRow } from './peers/actual-budget';
import type { Bench } from './runner/bench';
import type { Row } from './runner/row';
import { seedLedger } from './runner/seed-ledger';

const DUPLICATES = 0.2;
const WARM_UP_ROWS = 1000;
const SHOPS = ['POS Panda Riyadh', 'Careem ride', 'AMAZON MKTPLACE', 'صيدلية النخيل', 'STC bill', 'فروشگاه رفاه'];

interface Job {
  format: 'CSV' | 'XLSX';
  stored: number;
  size: number;
  withPeer?: boolean;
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

/** Eight columns, as a bank writes them. */
function bankWorkbook(rows: PeerRow[]): Promise<Buffer> {
  let balance = 0;
  const cells = rows.map(({ date, amount, text }, index) => {
    const day = { value: new Date(date), format: 'dd/mm/yyyy' };
    balance += amount;
    const figures = [Math.max(-amount, 0), Math.max(amount, 0), balance].map((minor) => minor / 100);
    return [day, day, `FT${1e9 + index}`, amount < 0 ? 'Purchase' : 'Deposit', text, ...figures];
  });
  const header = ['Date', 'Value date', 'Reference', 'Type', 'Description', 'Debit', 'Credit', 'Balance'];
  return writeExcelFile([header, ...cells]).toBuffer();
}

async function asFile(rows: PeerRow[], format: Job['format']): Promise<Blob> {
  if (format === 'XLSX') return new Blob([new Uint8Array(await bankWorkbook(rows))]);
  return new Blob([csvFile(rows.map((row) => ({ ...row, amount: toDecimal(BigInt(row.amount), 'SAR') })))]);
}

async function importInto(user: HttpUser, body: Blob, expected: number): Promise<void> {
  const { imported } = JSON.parse(String(await send(user, 'imports?account=Card', { method: 'POST', body })));
  if (imported !== expected) throw new Error(`Imported ${imported} rows, not ${expected}`);
}

/** Each job gets its own database and a freshly started server, so that none inherits another's memory. */
async function measure(bench: Bench, { format, stored, size, withPeer }: Job): Promise<Watched & Pick<Row, 'peer'>> {
  const app = await bench.startApp();
  const [user, bystander] = [await signUp(app.url), await signUp(app.url)];
  const statement = randomStatement(bench, size);
  const earlier = statement.slice(0, size * DUPLICATES);
  await seedLedger(user.id, stored - earlier.length, bench.random);
  await importInto(user, await asFile(earlier, 'CSV'), earlier.length);
  const peer = withPeer ? await actualBudgetImport(bench, user.id, statement) : undefined;
  const file = await asFile(statement, format);
  await closeDatabase();
  await app.restart();
  // A server that has been up for a while has compiled its code, as the peer has after its seeding.
  await send(bystander, 'imports', {
    method: 'POST',
    body: await asFile(randomStatement(bench, WARM_UP_ROWS), format),
  });
  const watched = await watch(app, bystander, () => importInto(user, file, size - earlier.length));
  await app.stop();
  return { ...watched, peer };
}

export default async function (bench: Bench): Promise<void> {
  const [stored, size] = bench.quick ? [2000, 200] : [100_000, 10_000];
  const [few, many, all] = [size, size * 10, stored].map((count) => count.toLocaleString('en'));
  const reportWait = (rows: string | undefined, { longestWait }: Watched): void =>
    bench.report({ work: `another user’s longest wait while ${rows} are imported`, value: longestWait, unit: 'ms' });

  const small = await measure(bench, { format: 'CSV', stored, size, withPeer: true });
  const work = `import ${few} rows into ${all}, 20% duplicates`;
  bench.report({ work, value: small.time, unit: 'ms', peer: small.peer, target: { timesBetter: 50 } });
  reportWait(`${few} rows`, small);

  for (const format of ['CSV', 'XLSX'] as const) {
    const large = await measure(bench, { format, stored, size: size * 10 });
    const rows = `${many} ${format} rows`;
    bench.report({ work: `import ${rows} into ${all}, 20% duplicates`, value: large.time, unit: 'ms' });
    if (format === 'CSV') {
      const value = large.time / small.time;
      bench.report({
        work: `import time of ${many} rows over that of ${few}`,
        value,
        unit: '×',
        target: { under: 12 },
      });
    }
    bench.report({
      work: `extra memory to import ${rows}`,
      value: large.extraMemory,
      unit: 'MB',
      target: { under: 400 },
    });
    reportWait(rows, large);
  }
}
