import { afterAll, beforeAll } from 'vitest';
import { closeDatabase, database } from '@/db/database';
import { resetConfig } from '@/lib/config/config';
import { type ScratchDatabase, scratchDatabase } from './scratch-database';

/** Gives this test file a fresh, migrated database behind `database()`. */
export function useDatabase(): void {
  let scratch: ScratchDatabase | undefined;
  beforeAll(async () => {
    scratch = await scratchDatabase();
    Object.assign(process.env, scratch.settings);
    resetConfig();
    await database();
  });
  afterAll(async () => {
    await closeDatabase();
    await scratch?.remove();
  });
}
