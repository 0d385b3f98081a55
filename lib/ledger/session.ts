import { sql } from 'kysely';
import type { ChangeSource } from '@/db/tables/ledger';
import { withUser } from '@/db/user-handle';
import { type Committed, recordChange } from './changes/record-change';
import { type Ledger, openLedger } from './ledger';
import type { Write, WriteOutcome } from './operation';
import { postDueRecurring } from './recurring/post-due';

/** Holds the user's write lock, so that a check and the write that relies on it see the same ledger. */
export function lockLedger<Result>(userId: string, work: (ledger: Ledger) => Promise<Result>): Promise<Result> {
  return withUser(userId, async (handle) => {
    await sql`select pg_advisory_xact_lock(hashtextextended(${userId}, 0))`.execute(handle.db);
    const ledger = await openLedger(handle);
    if (ledger.recurringDue) await postDueRecurring(ledger);
    return work(ledger);
  });
}

/** Reads from one snapshot. Recurring items are posted by whoever first looks after they fall due, so no cron is needed. */
export async function readLedger<Result>(userId: string, work: (ledger: Ledger) => Promise<Result>): Promise<Result> {
  const read = await withUser(
    userId,
    async (handle) => {
      const ledger = await openLedger(handle);
      return ledger.recurringDue ? undefined : { result: await work(ledger) };
    },
    { snapshot: true },
  );
  return read ? read.result : lockLedger(userId, work);
}

/** Everything that `work` writes becomes one change: committed whole or not at all, and undone as one. */
export function writeLedger<Data extends object>(
  userId: string,
  source: ChangeSource,
  work: (ledger: Ledger) => Promise<WriteOutcome<Data>>,
): Promise<Committed<Data>> {
  return lockLedger(userId, (ledger) => recordChange(ledger, { source }, () => work(ledger)));
}

export function commit<Data extends object>(
  userId: string,
  source: ChangeSource,
  write: Write<Data>,
  raw: unknown = {},
): Promise<Committed<Data>> {
  return writeLedger(userId, source, (ledger) => write.run(ledger, raw));
}
