#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './tasks/run.js';

const COMMANDS = {
  start: 'serve Daftar (the default)',
  doctor: 'check the settings, the database and the model',
  backup: '[FILE or FOLDER]  save the whole installation',
  restore: 'FILE [--replace]  load a backup',
  'reset-password': 'EMAIL [--no-two-factor]  give an account a new password',
};

/** A checkout installs and builds on demand. A package comes built, and has no sources.
 * @param {string} name @param {string[]} args @returns {Promise<void>} */
async function prepareCheckout(name, args) {
  const { ensureInstalled } = await import('./tasks/install.js');
  const { build, buildCommand, isBuilt } = await import('./tasks/build.js');
  ensureInstalled();
  if (isBuilt()) return;
  await (name === 'start' && !args.includes('--dev') ? build() : buildCommand(name));
}

/** @param {string} name @param {string[]} args @returns {Promise<void>} */
async function runCommand(name, args) {
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  process.env.DAFTAR_ROOT = root;
  for (const file of ['.env.local', '.env']) if (existsSync(file)) process.loadEnvFile(file);
  // Tests set DAFTAR_BUILT so that editing a file cannot start a build under running instances.
  if (existsSync(join(root, 'ops/commands')) && !process.env.DAFTAR_BUILT) await prepareCheckout(name, args);

  const command = await import(new URL(`../dist/${name}.js`, import.meta.url).href);
  try {
    await command.run(args);
  } catch (error) {
    console.error(command.isSetupError(error) ? /** @type {Error} */ (error).message : error);
    process.exitCode = 1;
  }
  await command.closeDatabase();
  process.exit();
}

const [name = 'start', ...args] = process.argv.slice(2);
if (name === '--version') {
  console.log(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version);
} else if (Object.hasOwn(COMMANDS, name) && !args.includes('--help')) {
  await runCommand(name, args);
} else {
  const lines = Object.entries(COMMANDS).map(([command, use]) => `  daftar ${command.padEnd(15)} ${use}`);
  console.log(`Usage:\n${lines.join('\n')}\n\nSettings come from the environment, or from .env in this folder.`);
  process.exitCode = [name, ...args].some((word) => ['help', '--help', '-h'].includes(word)) ? 0 : 2;
}
