import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './run.js';

const SOURCES = ['app', 'lib', 'db', 'public', 'ops/cli', 'ops/commands', 'ops/server', 'middleware.ts'];
const BUILD_SETTINGS = ['next.config.ts', 'package.json', 'package-lock.json', 'tsconfig.json'];
const STAMP = join(root, '.next/daftar-sources');

/** What the last `next build` printed. A test reads it for warnings, so that `npm test` builds only once. */
export const BUILD_LOG = join(root, '.next/daftar-build.log');

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(join(root, path)).flatMap((name) => filesUnder(join(path, name)));
  return stats && !/\.test\.tsx?$/.test(path) ? [path] : [];
}

/** @returns {string} */
function fingerprint() {
  const hash = createHash('sha256');
  for (const file of [...SOURCES, ...BUILD_SETTINGS].flatMap(filesUnder).sort()) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** Bundles a command with what ops/daftar.js needs to end it.
 * @param {string} name a file in ops/commands @returns {Promise<void>} */
export async function buildCommand(name) {
  const esbuild = await import('esbuild');
  await esbuild.build({
    absWorkingDir: root,
    stdin: {
      resolveDir: root,
      contents: `
        export { run } from './ops/commands/${name}';
        export { closeDatabase } from './db/database';
        export { isSetupError } from './lib/config/setup-error';`,
    },
    outfile: `dist/${name}.js`,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  await esbuild.stop();
}

/** Ends this process if the build fails.
 * @param {string[]} args @returns {Promise<void>} */
async function buildNext(args) {
  // With CI set, Next warns when this folder is missing, as it is on any first build.
  mkdirSync(join(root, '.next/cache'), { recursive: true });
  const next = spawn(process.execPath, ['node_modules/next/dist/bin/next', 'build', ...args], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
  });
  /** @type {Buffer[]} */
  const printed = [];
  next.stdout.on('data', (bytes) => printed.push(bytes)).pipe(process.stdout);
  next.stderr.on('data', (bytes) => printed.push(bytes)).pipe(process.stderr);
  const [code] = await once(next, 'close');
  if (code !== 0) process.exit(code ?? 1);
  writeFileSync(BUILD_LOG, Buffer.concat(printed));
}

/** @param {string[]} [nextArgs] @returns {Promise<void>} */
export async function build(nextArgs = []) {
  const sources = fingerprint();
  rmSync(STAMP, { force: true });
  await buildNext(nextArgs);
  for (const file of filesUnder('ops/commands')) await buildCommand(basename(file, '.ts'));
  writeFileSync(STAMP, sources);
}

/** Whether the last build was made from these very sources.
 * @returns {boolean} */
export function isBuilt() {
  return existsSync(STAMP) && existsSync(join(root, 'dist/start.js')) && readFileSync(STAMP, 'utf8') === fingerprint();
}

/** @returns {Promise<void>} */
export async function ensureBuilt() {
  if (!isBuilt()) await build();
}
