import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/** @param {string} lockFile @returns {Record<string, { version: string, optional?: boolean, devOptional?: boolean }>} */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Installs the locked dependencies, unless they are there.
 * @returns {void} */
export function ensureInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const current = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional, devOptional }]) =>
      path === '' || optional || devOptional || installed[path]?.version === version,
  );
  if (current) return;
  console.log('Installing dependencies…');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--global=false']);
}
