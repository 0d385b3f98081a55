import { toLatinDigits } from '@/lib/text/digits';
import type { CalendarName } from './calendar-names';
import { addMonths, type CalendarMonth, dayOfMonth, fromCalendarDay, toCalendarDay } from './calendars';
import { addDays, type DateRange, daysBetween, type IsoDate, weekdayOf } from './iso-date';

/** How one person cuts time into weeks and months. A profile is one. */
export interface Rhythm {
  calendar: CalendarName;
  /** 0 is Sunday. */
  week_start: number;
  /** Payday. In a month too short for it, the last day. */
  month_start_day: number;
}

export type PeriodUnit = 'day' | 'week' | 'month' | 'year';

const NAMED = {
  this_week: ['week', 0],
  last_week: ['week', -1],
  this_month: ['month', 0],
  last_month: ['month', -1],
  this_year: ['year', 0],
  last_year: ['year', -1],
} as const;
export type NamedPeriod = keyof typeof NAMED;
export const NAMED_PERIODS = Object.keys(NAMED) as NamedPeriod[];

function months(first: CalendarMonth, count: number, startDay: number, calendar: CalendarName): DateRange {
  const next = dayOfMonth(addMonths(first, count), startDay, calendar);
  return { from: dayOfMonth(first, startDay, calendar), to: addDays(next, -1) };
}

/** The day, week, month or year that holds `date`, moved by `shift` of them. Years ignore payday. */
export function periodAround(date: IsoDate, unit: PeriodUnit, rhythm: Rhythm, shift = 0): DateRange {
  if (unit === 'day') return { from: addDays(date, shift), to: addDays(date, shift) };
  if (unit === 'week') {
    const from = addDays(date, 7 * shift - ((weekdayOf(date) - rhythm.week_start + 7) % 7));
    return { from, to: addDays(from, 6) };
  }
  const { calendar, month_start_day: payday } = rhythm;
  const day = toCalendarDay(date, calendar);
  if (unit === 'year') return months({ year: day.year + shift, month: 1 }, 12, 1, calendar);
  const beforePayday = date < dayOfMonth(day, payday, calendar);
  return months(addMonths(day, shift - Number(beforePayday)), 1, payday, calendar);
}

/** The consecutive periods that cover a range. The first and last may reach past it. */
export function* periodsIn(range: DateRange, unit: PeriodUnit, rhythm: Rhythm): Generator<DateRange> {
  for (let from = range.from; from <= range.to; ) {
    const period = periodAround(from, unit, rhythm);
    yield period;
    from = addDays(period.to, 1);
  }
}

/** A named period follows the person's rhythm. `YYYY-MM` and `YYYY` are a whole month or year of `calendar`. */
export function resolvePeriod(
  period: string,
  calendar: CalendarName,
  today: IsoDate,
  rhythm: Rhythm,
): DateRange | null {
  const text = toLatinDigits(period).trim().toLowerCase().replace(' ', '_');
  if (Object.hasOwn(NAMED, text)) {
    const [unit, shift] = NAMED[text as NamedPeriod];
    return periodAround(today, unit, rhythm, shift);
  }
  const match = /^(\d{4})(?:[-/](\d\d?))?$/.exec(text);
  if (!match) return null;
  const first = { year: Number(match[1]), month: Number(match[2] ?? 1) };
  if ('problem' in fromCalendarDay({ ...first, day: 1 }, calendar)) return null;
  return months(first, match[2] ? 1 : 12, 1, calendar);
}

/** What a range is compared with: as many whole months before it, or else as many days. */
export function previousRange(range: DateRange, calendar: CalendarName, rhythm: Rhythm): DateRange {
  const to = addDays(range.from, -1);
  for (const candidate of [{ ...rhythm, calendar, month_start_day: 1 }, rhythm, { ...rhythm, month_start_day: 1 }]) {
    const [first, last] = [periodAround(range.from, 'month', candidate), periodAround(range.to, 'month', candidate)];
    if (first.from !== range.from || last.to !== range.to) continue;
    const count = [...periodsIn(range, 'month', candidate)].length;
    return { from: periodAround(range.from, 'month', candidate, -count).from, to };
  }
  return { from: addDays(to, -daysBetween(range.from, range.to)), to };
}
