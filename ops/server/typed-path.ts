import { resolve } from 'node:path';

/** A path from the command line. `npm run` moves to the project's folder, and keeps the user's in `INIT_CWD`. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}
