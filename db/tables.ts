import type { AssistantTables } from './tables/assistant';
import type { AuthTables } from './tables/auth';
import type { ImportTables } from './tables/imports';
import type { LedgerTables } from './tables/ledger';

export interface Tables extends LedgerTables, AuthTables, AssistantTables, ImportTables {}
