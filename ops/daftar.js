#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadEnvFiles } from './tasks/env-files.js';
import { root } from './tasks/run.js';

/** @typedef {import('./cli/command-line').CommandLine} CommandLine */

/** `words` is how many there may be, beside the flags.
 * @type {Record<string, { usage: string, words: number[], flags?: string[] }>} */
const COMMANDS = {
  start: { usage: 'serve Daftar (the default)', words: [0], flags: ['dev'] },
  doctor: { usage: 'check the settings, the database and the model', words: [0] },
  backup: { usage: '[FILE or FOLDER]  save the whole installation', words: [0, 1] },
  restore: { usage: 'FILE [--replace]  load a backup', words: [1], flags: ['replace'] },
  'reset-password': {
    usage: 'EMAIL [--no-two-factor]  give an account a new password',
    words: [1],
    flags: ['no-two-factor'],
  },
};

/** Nothing if the command does not take these arguments, since ignoring `--port 4000` would look like obeying it.
 * @param {string} name @param {string[]} args @returns {CommandLine | undefined} */
function readCommandLine(name, args) {
  const { words = [], flags = [] } = COMMANDS[name] ?? {};
  const options = Object.fromEntries(flags.map((flag) => [flag, /** @type {const} */ ({ type: 'boolean' })]));
  try {
    const line = parseArgs({ args, options, allowPositionals: true });
    return words.includes(line.positionals.length) ? line : undefined;
  } catch {
    return undefined;
  }
}

/** A checkout installs and builds on demand. A package comes built, and has no sources.
 * @param {string} name @param {CommandLine} line @returns {Promise<void>} */
async function prepareCheckout(name, { values }) {
  const { ensureInstalled } = await import('./tasks/install.js');
  const { build, buildCommand, isBuilt } = await import('./tasks/build.js');
  ensureInstalled();
  if (isBuilt()) return;
  await (name === 'start' && !values.dev ? build() : buildCommand(name));
}

/** @param {string} name @param {CommandLine} line @returns {Promise<void>} */
async function runCommand(name, line) {
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  process.env.DAFTAR_ROOT = root;
  loadEnvFiles();
  // Tests set DAFTAR_BUILT so that editing a file cannot start a build under running instances.
  if (existsSync(join(root, 'ops/commands')) && !process.env.DAFTAR_BUILT) await prepareCheckout(name, line);

  const command = await import(new URL(`../dist/${name}.js`, import.meta.url).href);
  try {
    await command.run(line);
  } catch (error) {
    console.error(command.isSetupError(error) ? /** @type {Error} */ (error).message : error);
    process.exitCode = 1;
  }
  await command.closeDatabase();
  process.exit();
}

const [name = 'start', ...args] = process.argv.slice(2);
const line = readCommandLine(name, args);
if (name === '--version') {
  console.log(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version);
} else if (line) {
  await runCommand(name, line);
} else {
  const lines = Object.entries(COMMANDS).map(([command, { usage }]) => `  daftar ${command.padEnd(15)} ${usage}`);
  const settings = 'Settings, such as HOST and PORT, come from the environment or from .env in this folder.';
  console.log(`Usage:\n${lines.join('\n')}\n\n${settings}`);
  process.exitCode = [name, ...args].some((word) => ['help', '--help', '-h'].includes(word)) ? 0 : 2;
}
