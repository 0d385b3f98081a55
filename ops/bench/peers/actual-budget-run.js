// Runs under Node 22 in the folder where the peer is installed: reads work.json there, and writes times.json.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** @typedef {{ account: string, date: string, amount: number, text: string, category: string | null }} PeerRow */

const api = createRequire(resolve('peer.js'))('@actual-app/api');
/** @type {{ rows: PeerRow[], statement?: PeerRow[], word: string, category: string, month: { from: string, to: string } }} */
const { rows, statement, word, category, month } = JSON.parse(readFileSync('work.json', 'utf8'));

/** @type {Map<string | null, string>} */
const accounts = new Map();
/** @type {Map<string | null, string>} */
const categories = new Map();

/** @param {PeerRow} row */
const toPeer = ({ date, amount, text, category: name }) => ({
  date,
  amount,
  notes: text,
  category: categories.get(name),
});

/**
 * The median time in milliseconds, after some runs that are not counted.
 * @param {() => Promise<unknown>} work
 */
async function time(work, { runs = 15, warmUps = 3 } = {}) {
  const times = [];
  for (let run = 0; run < warmUps + runs; run++) {
    const start = performance.now();
    await work();
    if (run >= warmUps) times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other)[runs >> 1];
}

/** @param {unknown} query */
async function found(query) {
  const { data } = await api.aqlQuery(query);
  if (data.length === 0) throw new Error('The peer found nothing, so its time would mean nothing');
}

async function seed() {
  const group_id = await api.createCategoryGroup({ name: 'Benchmark' });
  for (const name of new Set(rows.flatMap((row) => row.category ?? []))) {
    categories.set(name, await api.createCategory({ name, group_id }));
  }
  for (const name of new Set(rows.map((row) => row.account))) {
    accounts.set(name, await api.createAccount({ name }));
    await api.addTransactions(accounts.get(name), rows.filter((row) => row.account === name).map(toPeer));
  }
}

/** @param {PeerRow[]} file */
async function importStatement(file) {
  const { added, errors } = await api.importTransactions(accounts.get(file[0]?.account ?? null), file.map(toPeer));
  if (errors.length > 0 || added.length === 0) throw new Error('The peer imported nothing');
}

async function timeLedger() {
  const all = api.q('transactions');
  const sum = { total: { $sum: '$amount' } };
  const byMonth = { $month: '$date' };
  const inMonth = { category: categories.get(category), date: [{ $gte: month.from }, { $lte: month.to }] };
  const fifty = rows.slice(-50).map(toPeer);
  return {
    categoryByMonth: await time(() =>
      found(all.groupBy(['category', byMonth]).select(['category', { month: byMonth }, sum])),
    ),
    search: await time(() =>
      found(
        all
          .filter({ notes: { $like: `%${word}%` } })
          .select('*')
          .limit(25),
      ),
    ),
    latest: await time(() => found(all.orderBy({ date: 'desc' }).select('*').limit(25))),
    monthTotal: await time(() => found(all.filter(inMonth).select([sum]))),
    addFifty: await time(() => api.addTransactions([...accounts.values()][0], fifty)),
  };
}

mkdirSync('data');
await api.init({ dataDir: resolve('data') });
await api.runImport('Benchmark', seed);
const times = statement
  ? { import: await time(() => importStatement(statement), { runs: 1, warmUps: 0 }) }
  : await timeLedger();
writeFileSync('times.json', JSON.stringify(times));
await api.shutdown();
// It goes on writing for a moment after it says that it has shut down.
await sleep(1000);
process.exit(0);
