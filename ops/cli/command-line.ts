import { resolve } from 'node:path';

/** A command's words and flags, once ops/daftar.js has checked them. */
export interface CommandLine {
  positionals: string[];
  values: Record<string, boolean | undefined>;
}

/** `npm run` moves to the project's folder, and keeps the user's in `INIT_CWD`. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}
