// The npm scripts that only a checkout has. Each installs what it needs first.
import { build, ensureBuilt } from './build.js';
import { ensureChromium } from './chromium.js';
import { ensureInstalled } from './install.js';
import { run } from './run.js';

/** @param {string[]} args @returns {Promise<void>} */
async function e2e(args) {
  await ensureChromium();
  if (!process.env.TEST_DEV) await ensureBuilt();
  run('npx', ['playwright', 'test', ...args]);
}

/** @param {string} script @param {string[]} args @returns {void} */
function runScript(script, args) {
  run(process.execPath, ['--import', 'tsx', script, ...args]);
}

/** @type {Record<string, (args: string[]) => unknown>} */
const tasks = {
  async build(args) {
    // Vercel never runs `npm start`, so this is the last chance to refuse a deployment that cannot work.
    if (process.env.VERCEL) runScript('ops/tasks/check-settings.ts', []);
    await build(args);
  },
  e2e,
  async test() {
    run('npm', ['run', '--silent', 'lint']);
    // The build writes the route types that the type check reads.
    await ensureBuilt();
    run('npm', ['run', '--silent', 'types']);
    run('npx', ['vitest', 'run']);
    await e2e(['--project=http', '--project=browser']);
  },
  async bench(args) {
    if (!process.env.DAFTAR_BUILT) await ensureBuilt();
    runScript('ops/bench/runner/main.ts', args);
  },
  async soak(args) {
    if (!process.env.DAFTAR_BUILT) await ensureBuilt();
    runScript('ops/soak/main.ts', args);
  },
  eval: (args) => runScript('ops/eval/main.ts', args),
};

const [name = '', ...args] = process.argv.slice(2);
ensureInstalled();
await tasks[name]?.(args);
