import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { type Row, table } from './row';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peers: { type: 'boolean', default: false },
    quick: { type: 'boolean', default: false },
    rows: { type: 'string', default: '1000,100000' },
    seed: { type: 'string', default: `${randomInt(2 ** 30)}` },
  },
});

const folder = new URL('..', import.meta.url);
const areas = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const chosen = areas.filter((area) => positionals.length === 0 || positionals.some((name) => area.includes(name)));
if (chosen.length === 0) {
  console.error(`No benchmark has that name. There are: ${areas.join(', ')}.`);
  process.exit(2);
}

const rows: Row[] = [];
for (const area of chosen) {
  console.error(area);
  const options = JSON.stringify({ ...values, seed: Number(values.seed) });
  const child = fork(new URL('area.ts', import.meta.url), [new URL(`${area}.bench.ts`, folder).href, options], {
    execArgv: [...process.execArgv, '--expose-gc'],
  });
  child.on('message', (measured: Row[]) => rows.push(...measured));
  const [code] = await once(child, 'close');
  if (code !== 0) process.exitCode = 1;
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
const engine = process.env.TEST_DATABASE_URL ? 'PostgreSQL server' : 'embedded database';
console.log(`\n${table(rows)}\n\n${machine}, Node ${process.version}, ${engine}, seed ${values.seed}`);
if (values.quick) console.log('These are the small sizes of --quick, so the targets do not apply.');
