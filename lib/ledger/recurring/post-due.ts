import type { Movement } from '@/db/tables/ledger';
import type { IsoDate } from '@/lib/calendar/iso-date';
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

/** Whether a row like the item's stands on or after a day, so that going back to that day would post twice. */
export async function postedSince(ledger: Ledger, item: Movement & Schedule, date: IsoDate): Promise<boolean> {
  if (date > ledger.today) return false;
  const { type, account_id, description, amount } = item;
  const row = await ledger.db
    .selectFrom('transactions')
    .select('id')
    .where(live(ledger))
    .where((is) => is.between('date', date, ledger.today))
    // The amount may have been changed since, so it counts only when there are no words to go by.
    .where((is) => is.and({ type, account_id, description, ...(description === '' && { amount }) }))
    .limit(1)
    .executeTakeFirst();
  return row !== undefined;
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
