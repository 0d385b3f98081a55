import {
  type Calendar,
  CalendarDate,
  GregorianCalendar,
  IslamicCivilCalendar,
  IslamicUmalquraCalendar,
  PersianCalendar,
  toCalendar,
} from '@internationalized/date';
import type { CalendarName } from './calendar-names';
import { FIRST_DATE, type IsoDate, LAST_DATE } from './iso-date';

export interface CalendarMonth {
  year: number;
  month: number;
}

export interface CalendarDay extends CalendarMonth {
  day: number;
}

export type DateProblem = 'not_a_date' | 'no_such_day' | 'year_out_of_range' | 'ambiguous_order' | 'ambiguous_calendar';

/** In 1600, the last year of its table, the library puts some days in the wrong month. Its months' first days are right. */
class HijriCalendar extends IslamicUmalquraCalendar {
  override fromJulianDay(julianDay: number): CalendarDate {
    const startOf = ({ year, month }: CalendarMonth): number =>
      this.toJulianDay(new CalendarDate(this, year, month, 1));
    let month = addMonths(new IslamicCivilCalendar().fromJulianDay(julianDay), 1);
    while (startOf(month) > julianDay) month = addMonths(month, -1);
    return new CalendarDate(this, month.year, month.month, julianDay - startOf(month) + 1);
  }
}

const SYSTEMS: Record<CalendarName, Calendar> = {
  gregorian: new GregorianCalendar(),
  jalali: new PersianCalendar(),
  hijri: new HijriCalendar(),
};

export function toCalendarDay(date: IsoDate, calendar: CalendarName): CalendarDay {
  const gregorian = new CalendarDate(Number(date.slice(0, 4)), Number(date.slice(5, 7)), Number(date.slice(8)));
  const { year, month, day } = toCalendar(gregorian, SYSTEMS[calendar]);
  return { year, month, day };
}

export function daysInMonth({ year, month }: CalendarMonth, calendar: CalendarName): number {
  return SYSTEMS[calendar].getDaysInMonth(new CalendarDate(SYSTEMS[calendar], year, month, 1));
}

/** That day of the month, or the month's last day when it is shorter. */
export function dayOfMonth({ year, month }: CalendarMonth, day: number, calendar: CalendarName): IsoDate {
  return toCalendar(new CalendarDate(SYSTEMS[calendar], year, month, day), SYSTEMS.gregorian).toString() as IsoDate;
}

/** All three calendars have twelve months. */
export function addMonths({ year, month }: CalendarMonth, months: number): CalendarMonth {
  const index = year * 12 + month - 1 + months;
  return { year: Math.floor(index / 12), month: (index % 12) + 1 };
}

/** The Gregorian date of a day that must really exist in its calendar. */
export function fromCalendarDay(
  day: CalendarDay,
  calendar: CalendarName,
): { date: IsoDate } | { problem: DateProblem } {
  if (day.month < 1 || day.month > 12 || day.day < 1) return { problem: 'no_such_day' };
  if (day.year < 1000 || day.year > 3000) return { problem: 'year_out_of_range' };
  const date = dayOfMonth(day, day.day, calendar);
  if (date < FIRST_DATE || date > LAST_DATE) return { problem: 'year_out_of_range' };
  return day.day > daysInMonth(day, calendar) ? { problem: 'no_such_day' } : { date };
}

export function writeMonth({ year, month }: CalendarMonth): string {
  return `${year}-${String(month).padStart(2, '0')}`;
}

/** `YYYY-MM-DD` in that calendar. */
export function writeDate(date: IsoDate, calendar: CalendarName): string {
  const day = toCalendarDay(date, calendar);
  return `${writeMonth(day)}-${String(day.day).padStart(2, '0')}`;
}
