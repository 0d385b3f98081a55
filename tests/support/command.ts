import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { blankSettings } from './blank-settings';

export type Settings = Record<string, string>;

/** A `daftar` from a package, and the folder to run it in. */
export interface Installed {
  program: string;
  folder: string;
}

/** Runs the checkout's npm script in place of the command itself. */
export const NPM: Installed = { program: 'npm', folder: '.' };

export interface Command {
  child: ChildProcess;
  /** Standard output and error so far. */
  output(): string;
  /** The exit code, or null after a kill. */
  ended: Promise<number | null>;
}

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** Starts the built `daftar` command with these settings and no others. */
export function startCommand(args: string[], settings: Settings, installed?: Installed): Command {
  const child = spawn(installed?.program ?? process.execPath, installed ? args : ['ops/daftar.js', ...args], {
    cwd: installed?.folder,
    env: { ...process.env, ...blankSettings, DAFTAR_BUILT: installed || process.env.TEST_DEV ? '' : '1', ...settings },
  });
  running.add(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => {
    running.delete(child);
    return code;
  });
  return { child, output: () => output, ended };
}

/** Runs a command such as `['doctor']` to its end. */
export async function runCommand(args: string[], settings: Settings): Promise<{ code: number | null; output: string }> {
  const command = startCommand(args, settings);
  return { code: await command.ended, output: command.output() };
}
