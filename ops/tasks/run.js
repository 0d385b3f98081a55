// These tasks run before anything is installed, so they are plain JavaScript with checked JSDoc types.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program @param {string[]} args @param {Record<string, string>} [env] @returns {void} */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // On Windows these two are batch files.
    shell: process.platform === 'win32' && (program === 'npm' || program === 'npx'),
  });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
