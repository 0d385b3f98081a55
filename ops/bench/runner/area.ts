// Runs one area in a process of its own, so that it inherits no memory or warmed-up code from another.
import { Bench } from './bench';

const [file = '', options = ''] = process.argv.slice(2);
const bench = new Bench(JSON.parse(options));
try {
  await (await import(file)).default(bench);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await bench.cleanUp();
process.send?.(bench.rows, () => process.exit());
