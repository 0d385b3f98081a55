import type { LedgerTables } from './tables/ledger';

export interface Tables extends LedgerTables {}
