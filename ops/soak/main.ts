import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { seededRandom } from '../bench/runner/seeded-random';
import { PostgresServer } from './postgres-server';
import { soak } from './soak';

const count = (most: number): z.ZodCoercedNumber => z.coerce.number().int().min(0).max(most);
const schema = z.object({
  users: count(1000).default(200),
  'embedded-users': count(1000).default(25),
  seconds: count(3600).default(180),
  seed: count(2 ** 30).default(randomInt(2 ** 30)),
});
const names = Object.keys(schema.shape).map((name) => [name, { type: 'string' as const }]);
const { data: options, error } = schema.safeParse(parseArgs({ options: Object.fromEntries(names) }).values);
if (!options) {
  console.error(z.prettifyError(error));
  process.exit(2);
}

const { seconds, seed } = options;
const random = seededRandom(seed);

async function report(title: string, users: number, postgres?: PostgresServer): Promise<void> {
  console.log(`\n${users} users, ${title}, ${seconds} s of load, seed ${seed}`);
  const tally = await soak({ users, seconds, random, postgres });
  console.log(`\n${tally}`);
  if (!tally.passed) process.exitCode = 1;
}

if (options.users > 0) {
  const postgres = new PostgresServer();
  try {
    await postgres.create();
    await report('two instances on one PostgreSQL', options.users, postgres);
  } finally {
    await postgres.remove();
  }
}
if (options['embedded-users'] > 0) await report('the embedded database', options['embedded-users']);
process.exit();
