import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { resetConfig } from '@/lib/config/config';
import { useDatabase } from '@/tests/support/database';
import { startProvider } from '@/tests/support/provider/server';
import { phraseSchema } from './expectation';
import { NOW } from './fixed-ledger';
import { readPhrases } from './phrase-file';
import { runScenarios } from './run-scenarios';
import { SCENARIOS } from './scenarios';
import { describeOutcome, scorePhrases } from './score-phrases';

useDatabase();

function configure(settings) {
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  resetConfig();
}

beforeAll(() => {
  configure({ CHAT_RATE_LIMIT: '1000000' });
  vi.useFakeTimers({ toFake: ['Date'], now: NOW });
});
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe('with the built-in interpreter', () => {
  test('every scenario that needs no model passes in three languages', async () => {
    const results = await runScenarios();
    expect(results.filter(({ result }) => result !== 'pass' && result !== 'needs a model')).toEqual([]);
    expect(results.filter(({ result }) => result === 'pass')).toHaveLength(21);
  });

  // The whole files take too long for every run: `npm run eval -- --phrases` scores them.
  test.each(['en', 'ar', 'fa'])('a spread of the %s phrases is right', async (language) => {
    const phrases = await readPhrases(`ops/eval/phrases/${language}.jsonl`);
    const outcomes = await scorePhrases(phrases.filter(({ say }, at) => at % 12 === 0 || say.length > 1));
    expect(outcomes.length).toBeGreaterThan(50);
    expect(outcomes.filter(({ verdict }) => verdict !== 'pass').map(describeOutcome)).toEqual([]);
  });

  test('the scorer tells a pass from a miss and from a wrong write', async () => {
    const cases = [
      ['pass', 'coffee 18', { add: [{ amount: 18, category: 'Coffee' }] }],
      ['wrong write', 'coffee 18', { add: [{ amount: 19 }] }],
      ['wrong write', 'coffee 18', { add: [{ amount: 18, category: 'Bills' }] }],
      ['wrong write', 'coffee 18 yesterday', { add: [{ amount: 18 }] }],
      ['wrong write', 'coffee 18 and taxi 5', { add: [{ amount: 18 }] }],
      ['wrong write', 'coffee 18', { nothing: true }],
      ['wrong write', 'delete the taxi', { delete: ['bread'] }],
      ['wrong write', 'change the last one to 60 and yesterday', { change: { row: 'lunch', amount: 60 } }],
      ['miss', 'spent 18 at Zorba', { add: [{ amount: 18, category: 'Coffee' }] }],
      ['miss', 'coffee', { add: [{ amount: 18 }] }],
      ['miss', 'how much on coffee', { total: { category: 'Bills' } }],
      ['miss', 'how much on coffee', { no_total: true }],
      ['miss', 'last 2 transactions', { list: ['lunch'] }],
      ['miss', 'cash balance', { balance: 'Savings' }],
      ['miss', 'coffee budget', { budget: 'Groceries' }],
    ];
    const outcomes = await scorePhrases(
      cases.map(([, say, expected]) => phraseSchema.parse({ lang: 'en', say, ...expected })),
    );
    expect(outcomes.map(({ verdict }) => verdict)).toEqual(cases.map(([verdict]) => verdict));
  });

  test('a bad line in a phrase file is named', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'daftar-phrases-'));
    const path = join(folder, 'phrases.jsonl');
    await writeFile(path, '// a note\n\n{"lang":"en","say":"hi"}\n');
    await expect(readPhrases(path)).rejects.toThrow(/:3: .*exactly one expectation/);
    await rm(folder, { recursive: true });
  });
});

describe('with a provider', () => {
  let provider: Awaited<ReturnType<typeof startProvider>>;
  beforeAll(async () => {
    provider = await startProvider();
    configure(provider.settings);
  });
  afterAll(() => provider.stop());

  const call = (name, given) => ({ calls: [{ name, arguments: given }] });
  const row = (amount, date, type = 'expense') => ({ date, type, amount });
  const create = (...transactions) => call('CreateTransactions', { transactions });
  const payments = [row('86.50', '2026-08-17'), row('23', '2026-08-18'), row('1200', '2026-08-18', 'income')];
  const done = { text: 'Done.' };

  async function run(name, steps) {
    const scenario = SCENARIOS.find((each) => each.name === name);
    await provider.script(steps, { message: scenario.say.en });
    return (await runScenarios([scenario], ['en']))[0];
  }

  test('bank messages pass only as one call that leaves out codes and balances', async () => {
    const right = await run('pasted bank messages', [create(...payments), done]);
    expect(right).toMatchObject({ result: 'pass', steps: 2 });
    expect(right.tokens).toBeGreaterThan(0);
    const withCode = await run('pasted bank messages', [create(...payments, row('349', '2026-08-19')), done]);
    expect(withCode.result).toBe('wrong write');
    const oneByOne = await run('pasted bank messages', [...payments.map((each) => create(each)), done]);
    expect(oneByOne.result).toBe('not: one CreateTransactions call');
  });

  test('a model is shown its faulty call, and passes by correcting it', async () => {
    const corrected = create({ ...row('50', '2026-08-18'), category: 'Coffee' });
    expect((await run('retry after a missing argument', [corrected, done])).result).toBe('pass');
    expect((await run('retry after a missing argument', [done])).result).toMatch(/^miss/);
    const listed = call('ListTransactions', { category: 'Restaurants', period: '2026-07' });
    expect((await run('retry after a misspelt tool', [listed, { text: '**{{data.sum_amount}}**' }])).result).toBe(
      'pass',
    );
    expect((await run('retry after a misspelt tool', [listed, { text: '**250**' }])).result).toBe('miss');
  });

  test('a question in parts passes once a sub-agent has finished', async () => {
    await provider.script([{ text: 'None.' }], { message: 'Check the budgets' });
    const steps = [
      call('SpawnSubagent', { task: 'Check the budgets' }),
      call('AwaitSubagent', { id: '{{data.id}}' }),
      done,
    ];
    expect((await run('sub-agents for several parts', steps)).result).toBe('pass');
    expect((await run('sub-agents for several parts', [done])).result).toBe('not: a sub-agent finishes');
  });

  test("a provider's fault is named", async () => {
    expect((await run('add three at once', [])).result).toMatch(/^PROVIDER_\w+; miss/);
  });
});
