import { resolve } from 'node:path';
import { SetupError } from '@/lib/config/setup-error';

interface Usage {
  text: string;
  flag?: string;
  /** How many other words there may be. */
  words?: number[];
}

/** Refuses what the command does not take, since ignoring `--port 4000` would look like obeying it. */
export function readArguments(args: string[], { text, flag, words = [0] }: Usage): { word: string; hasFlag: boolean } {
  const given = args.filter((argument) => argument !== flag);
  if (!words.includes(given.length) || given.some((word) => word.startsWith('-'))) {
    throw new SetupError(`Usage: daftar ${text}`);
  }
  return { word: given[0] ?? '', hasFlag: given.length < args.length };
}

/** `npm run` moves to the project's folder, and keeps the user's in `INIT_CWD`. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}
