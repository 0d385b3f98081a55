import type { Migration } from 'kysely';
import * as ledger from './01-ledger';
import * as auth from './02-auth';
import * as assistant from './03-assistant';

export const migrations: Record<string, Migration> = {
  '01-ledger': ledger,
  '02-auth': auth,
  '03-assistant': assistant,
};
