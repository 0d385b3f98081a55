import type { CalendarName } from '@/lib/calendar/calendar-names';
import { dayOfMonth, toCalendarDay } from '@/lib/calendar/calendars';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { RecurringView } from '@/lib/ledger/recurring/list-recurring';

/** A month too short for an item's day posts it on its last one. */
export const LAST_DAY = 31;

/** Makes the form's date and its "last day" box agree, and leaves out a date that was not touched. */
export function settleSchedule(form: FormData, calendar: CalendarName, item?: RecurringView): FormData {
  const date = form.get('next_date') as IsoDate | '';
  if (!date) return form;
  const day = toCalendarDay(date, calendar);
  const untouched = date === item?.next_date;
  // The item may have been posted since the page was drawn, and its old date would post it again.
  if (untouched) form.delete('next_date');
  else if (form.has('day')) form.set('next_date', dayOfMonth(day, LAST_DAY, calendar));
  const unticked = item?.day === LAST_DAY && !form.has('day') && form.get('frequency') !== 'weekly';
  if (untouched && unticked) form.set('day', String(day.day));
  return form;
}
