import type { Movement } from '@/db/tables/ledger';
import { recordChange, unlogged } from '../changes/record-change';
import { type Ledger, live } from '../ledger';
import { type Draft, insertRows } from '../transactions/store';
import { dueDates, type Schedule } from './schedule';

/** The rows that an item owes up to today, and the day it next falls due. */
export function rowsDue(
  { today }: Ledger,
  item: Movement & Schedule,
): { drafts: Draft[]; next_date: Schedule['next_date'] } {
  const { dates, next_date } = dueDates(item, today);
  return { drafts: dates.map((date) => ({ ...item, date })), next_date };
}

/** Runs under the user's lock, and moves each schedule on in the transaction that posts its rows: so exactly once. */
export async function postDueRecurring(ledger: Ledger): Promise<void> {
  const { db } = ledger;
  const items = await db
    .selectFrom('recurring')
    .selectAll()
    .where(live(ledger))
    .where('next_date', '<=', ledger.today)
    .orderBy('id')
    .execute();
  const due = items
    .map((item) => ({ id: item.id, ...rowsDue(ledger, item) }))
    .filter(({ drafts }) => drafts.length > 0);
  // Outside the log: undoing a posting must not make it due again.
  await unlogged(db, async () => {
    for (const { id, next_date } of due) {
      await db.updateTable('recurring').set({ next_date }).where(live(ledger)).where('id', '=', id).execute();
    }
  });
  for (const { drafts } of due) {
    await recordChange(ledger, { source: 'recurring' }, async () => {
      await insertRows(ledger, drafts);
      return { operation: 'post_recurring', summary: '', data: {} };
    });
  }
}
