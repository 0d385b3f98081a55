import type { RecurringTable } from '@/db/tables/ledger';
import { addMonths, dayOfMonth, toCalendarDay } from '@/lib/calendar/calendars';
import { addDays, type IsoDate } from '@/lib/calendar/iso-date';

export type Schedule = Pick<RecurringTable, 'frequency' | 'calendar' | 'day' | 'next_date' | 'end_date'>;

/** A month too short for the item's day uses its last, and the month after returns to that day. */
function after(date: IsoDate, { frequency, calendar, day }: Schedule): IsoDate {
  if (frequency === 'weekly') return addDays(date, 7);
  return dayOfMonth(addMonths(toCalendarDay(date, calendar), frequency === 'monthly' ? 1 : 12), day, calendar);
}

/** The days on which an item falls due up to `until`, and the first one after them. */
export function dueDates(schedule: Schedule, until: IsoDate): { dates: IsoDate[]; next_date: IsoDate } {
  const last = schedule.end_date && schedule.end_date < until ? schedule.end_date : until;
  const dates: IsoDate[] = [];
  let next_date = schedule.next_date;
  for (; next_date <= last; next_date = after(next_date, schedule)) dates.push(next_date);
  return { dates, next_date };
}
