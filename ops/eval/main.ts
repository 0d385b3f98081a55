import { mock } from 'node:test';
import { parseArgs } from 'node:util';
import { closeDatabase, database } from '@/db/database';
import { config, resetConfig } from '@/lib/config/config';
import { SetupError } from '@/lib/config/setup-error';
import { loadEnvFiles } from '@/ops/tasks/env-files.js';
import { scratchDatabase } from '@/tests/support/scratch-database';
import { NOW } from './fixed-ledger';
import { readPhrases } from './phrase-file';
import { printScenarios, runScenarios } from './run-scenarios';
import { printScore, scorePhrases } from './score-phrases';

const { values } = parseArgs({ options: { phrases: { type: 'string', multiple: true }, json: { type: 'boolean' } } });

async function evaluateScenarios(): Promise<boolean> {
  const results = await runScenarios();
  if (values.json) console.log(JSON.stringify(results));
  else printScenarios(results);
  return results.every(({ result, steps }) => result === 'pass' || steps === undefined);
}

async function evaluatePhrases(paths: string[]): Promise<boolean> {
  const outcomes = await scorePhrases((await Promise.all(paths.map(readPhrases))).flat());
  const brief = outcomes.map(({ phrase, verdict, exchange: { calls, text } }) => ({ phrase, verdict, calls, text }));
  if (values.json) console.log(JSON.stringify(brief));
  else printScore(outcomes);
  return outcomes.every(({ verdict }) => verdict !== 'wrong write');
}

loadEnvFiles();
const scratch = await scratchDatabase();
try {
  // The scratch settings replace any real database. The limits are for users, and would cut a long run short.
  Object.assign(process.env, scratch.settings, {
    CHAT_RATE_LIMIT: '1000000',
    DAILY_TOKEN_LIMIT: '1000000000000',
    LOG_LEVEL: 'warn',
  });
  resetConfig();
  await database();
  mock.timers.enable({ apis: ['Date'], now: NOW });
  if (!values.json) console.log(`Model: ${config().hasModel ? config().AI_MODEL : 'the built-in interpreter'}`);
  process.exitCode = (await (values.phrases ? evaluatePhrases(values.phrases) : evaluateScenarios())) ? 0 : 1;
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 2;
} finally {
  mock.timers.reset();
  await closeDatabase();
  await scratch.remove();
}
