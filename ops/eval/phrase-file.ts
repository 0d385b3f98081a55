import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { SetupError } from '@/lib/config/setup-error';
import { type Phrase, phraseSchema } from './expectation';

/** Reads JSON Lines. One bad line stops the run before anything is scored, and is named. */
export async function readPhrases(path: string): Promise<Phrase[]> {
  const text = await readFile(path, 'utf8').catch(() => {
    throw new SetupError(`Cannot read ${path}`);
  });
  return text.split('\n').flatMap((line, at) => {
    if (/^\s*(\/\/|$)/.test(line)) return [];
    try {
      return phraseSchema.parse(JSON.parse(line.trim()));
    } catch (error) {
      throw new SetupError(`${path}:${at + 1}: ${error instanceof z.ZodError ? z.prettifyError(error) : 'not JSON'}`);
    }
  });
}
