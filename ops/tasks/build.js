import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const SOURCES = ['app', 'lib', 'db', 'public', 'ops/commands', 'ops/server', 'ops/backup', 'middleware.ts'];
const BUILD_SETTINGS = ['next.config.ts', 'package-lock.json'];
const STAMP = join(root, '.next/daftar-sources');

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
        export { closeDatabase } from './db/database';`,
    },
    outfile: `dist/${name}.js`,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  await esbuild.stop();
}

/** @param {string[]} [nextArgs] @returns {Promise<void>} */
export async function build(nextArgs = []) {
  const sources = fingerprint();
  rmSync(STAMP, { force: true });
  run(process.execPath, ['node_modules/next/dist/bin/next', 'build', ...nextArgs], {
    NODE_ENV: 'production',
    NEXT_TELEMETRY_DISABLED: '1',
  });
  for (const file of filesUnder('ops/commands')) await buildCommand(file.replace(/.*[\\/]|\.ts$/g, ''));
  writeFileSync(STAMP, sources);
}

/** Builds, unless the last build was made from these very sources.
 * @returns {Promise<void>} */
export async function ensureBuilt() {
  const built = existsSync(STAMP) && existsSync(join(root, 'dist/start.js'));
  if (!built || readFileSync(STAMP, 'utf8') !== fingerprint()) await build();
}
