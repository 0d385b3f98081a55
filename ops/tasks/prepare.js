// npm runs this before it packs, also for an install from a git URL, and after every install in a checkout.
import { realpathSync } from 'node:fs';
import { build } from './build.js';
import { reclaimGlobalFolder, supplyDependencies } from './global-git-install.js';
import { ensureInstalled } from './install.js';
import { root } from './run.js';

const { npm_command: command = '', INIT_CWD = root } = process.env;
const forAnotherProject = !realpathSync(INIT_CWD).startsWith(realpathSync(root));

if (command === 'pack' || command === 'publish' || forAnotherProject) {
  const globalFolder = reclaimGlobalFolder();
  ensureInstalled();
  // Next cannot build inside node_modules, so a package comes built. Only a webpack build still runs once it is moved.
  await build(['--webpack']);
  if (globalFolder) supplyDependencies(globalFolder);
}
