import type { Migration } from 'kysely';
import * as ledger from './01-ledger';

export const migrations: Record<string, Migration> = {
  '01-ledger': ledger,
};
