import type { Ledger } from '@/lib/ledger/ledger';
import { readLedger } from '@/lib/ledger/session';

/** What a ledger still knows after its transaction has ended. */
export type LedgerFacts = Omit<Ledger, 'db'>;

/** How a plan sees a ledger. */
export interface LedgerView {
  facts: LedgerFacts;
  query<Result>(work: (ledger: Ledger) => Promise<Result>): Promise<Result>;
}

/** The latest finished change. A change has no operation while it is open. */
export async function lastChange({ db, userId }: Ledger): Promise<number | undefined> {
  const change = await db
    .selectFrom('changes')
    .select('id')
    .where('user_id', '=', userId)
    .where('operation', '<>', '')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return change?.id;
}

export interface UnlockedView extends LedgerView {
  /** While this is still the last change, every query has seen the same ledger. */
  lastChange: number | undefined;
}

/** Gives each query its own transaction. The embedded database has one connection, which others can use in between. */
export async function unlockedView(ledger: Ledger): Promise<UnlockedView> {
  return { facts: ledger, query: (work) => readLedger(ledger.userId, work), lastChange: await lastChange(ledger) };
}

export function lockedView(ledger: Ledger): LedgerView {
  return { facts: ledger, query: (work) => work(ledger) };
}
