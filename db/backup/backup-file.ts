/*
 * A backup is gzipped JSON, one value to a line: a header, then for each table a heading and its rows, then an end.
 * A row is an array of its columns in Postgres's own text form, so every value comes back exactly.
 */
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';

export const header = z.object({
  format: z.literal('daftar-backup'),
  version: z.literal(1),
  created_at: z.string(),
  migrations: z.array(z.string()).min(1),
  /** Two-factor keys are sealed with it. One that the operator set in `AUTH_SECRET` is theirs to keep, and is left out. */
  auth_secret: z.string().optional(),
  sequences: z.record(z.string(), z.string().nullable()),
});

export const heading = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ end: z.literal(true), rows: z.number() }),
]);

/** The file appears whole and flushed, or not at all. Only its owner may read it. */
export async function writeBackupFile(file: string, text: AsyncIterable<string>): Promise<void> {
  const draft = `${file}.partial`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  try {
    // The quickest level, since other users of an embedded database wait for this.
    await pipeline(text, createGzip({ level: 1 }), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Splits at line feeds only: `readline` also splits at U+2028, which JSON leaves as it is. */
export async function* readBackupLines(file: string): AsyncGenerator<string, void> {
  const unpacked = createGunzip().setEncoding('utf8');
  // A failure destroys `unpacked`, and so is thrown by the loop.
  pipeline(createReadStream(file), unpacked).catch(() => {});
  let rest = '';
  for await (const chunk of unpacked as AsyncIterable<string>) {
    const [first, ...others] = chunk.split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}
