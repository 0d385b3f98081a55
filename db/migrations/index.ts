import type { Migration } from 'kysely';
import * as ledger from './01-ledger';
import * as auth from './02-auth';
import * as assistant from './03-assistant';
import * as imports from './04-imports';
import * as amountIndex from './05-amount-index';

export const migrations: Record<string, Migration> = {
  '01-ledger': ledger,
  '02-auth': auth,
  '03-assistant': assistant,
  '04-imports': imports,
  '05-amount-index': amountIndex,
};
