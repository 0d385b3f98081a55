/*
 * `npm install --global git+…` clones the repository and runs `npm install` in the clone, still with `--global`. That
 * replaces the folder being filled with a link to the clone, which is then deleted. These two steps repair the folder.
 */
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, run } from './run.js';

/** Turns the link back into a folder, if this is such an install.
 * @returns {string | undefined} that folder */
export function reclaimGlobalFolder() {
  if (!basename(root).startsWith('git-clone')) return undefined;
  const folder = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'daftar');
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return undefined;
  rmSync(folder);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** The dependencies that npm had unpacked were lost with the folder.
 * @param {string} folder @returns {void} */
export function supplyDependencies(folder) {
  run('npm', ['prune', '--omit=dev', '--ignore-scripts', '--global=false']);
  rmSync(join(folder, 'node_modules'), { recursive: true, force: true });
  cpSync(join(root, 'node_modules'), join(folder, 'node_modules'), { recursive: true, verbatimSymlinks: true });
}
