import { z } from 'zod';
import type { Movement } from '@/db/tables/ledger';
import { addDays, type IsoDate } from '@/lib/calendar/iso-date';
import { type Ledger, live } from '../ledger';
import { defineRead } from '../operation';
import { type MovementView, ownCalendarDate, viewMovement } from '../transactions/view';
import { dueDates, type Schedule } from './schedule';

const UPCOMING_DAYS = 31;

export type RecurringItem = Movement & Schedule & { id: number };

export interface RecurringView extends MovementView, Omit<Schedule, 'next_date'> {
  id: number;
  /** Null once it has ended. */
  next_date: IsoDate | null;
  calendar_date?: string;
}

export interface Upcoming extends MovementView {
  recurring_id: number;
  date: IsoDate;
  calendar_date?: string;
}

export function viewRecurring(ledger: Ledger, item: RecurringItem): RecurringView {
  const { id, frequency, calendar, day, next_date, end_date } = item;
  const next =
    end_date && next_date > end_date ? { next_date: null } : { next_date, ...ownCalendarDate(ledger, next_date) };
  return { id, ...viewMovement(ledger, item), frequency, calendar, day, ...next, end_date };
}

/** Every item, and what falls due in the next 31 days. */
export const listRecurring = defineRead(z.strictObject({}), async (ledger) => {
  const items = await ledger.db
    .selectFrom('recurring')
    .selectAll()
    .where(live(ledger))
    .orderBy('next_date')
    .orderBy('id')
    .execute();
  const upcoming = items
    .flatMap((item) =>
      dueDates(item, addDays(ledger.today, UPCOMING_DAYS)).dates.map(
        (date): Upcoming => ({
          recurring_id: item.id,
          date,
          ...ownCalendarDate(ledger, date),
          ...viewMovement(ledger, item),
        }),
      ),
    )
    .sort((one, other) => one.date.localeCompare(other.date));
  return {
    summary: ledger.t('ledger.recurring.count', { count: items.length }),
    data: { recurring: items.map((item) => viewRecurring(ledger, item)), upcoming },
  };
});
