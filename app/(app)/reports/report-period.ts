import type { CalendarName } from '@/lib/calendar/calendar-names';
import { toCalendarDay, writeDate, writeMonth } from '@/lib/calendar/calendars';
import { addDays, type DateRange, type IsoDate, lengthInDays } from '@/lib/calendar/iso-date';
import { periodAround, periodsIn, type Rhythm } from '@/lib/calendar/periods';
import type { Messages } from '@/lib/i18n/translator';
import type { RangeInput } from '@/lib/ledger/fields';

function same(one: DateRange, other: DateRange): boolean {
  return one.from === other.from && one.to === other.to;
}

/** A range under the list tool's argument names, as briefly as they can say it. */
export function rangeArguments(range: DateRange, calendar: CalendarName): RangeInput {
  const plain = { calendar, week_start: 0, month_start_day: 1 };
  const first = toCalendarDay(range.from, calendar);
  if (same(range, periodAround(range.from, 'month', plain))) return { period: writeMonth(first), calendar };
  if (same(range, periodAround(range.from, 'year', plain))) return { period: String(first.year), calendar };
  return { date_from: writeDate(range.from, calendar), date_to: writeDate(range.to, calendar), calendar };
}

/** That many months, ending with the one that holds `date`. */
export function monthsUpTo(date: IsoDate, count: number, rhythm: Rhythm): DateRange {
  return { from: periodAround(date, 'month', rhythm, 1 - count).from, to: periodAround(date, 'month', rhythm).to };
}

/** How many whole months a range is, if it is any. */
export function wholeMonths(range: DateRange, rhythm: Rhythm): number | undefined {
  const months = [...periodsIn(range, 'month', rhythm)];
  return months[0]?.from === range.from && months.at(-1)?.to === range.to ? months.length : undefined;
}

/** As many whole months after a range, or else as many days. */
export function followingRange(range: DateRange, rhythm: Rhythm): DateRange {
  const from = addDays(range.to, 1);
  for (const candidate of [{ ...rhythm, month_start_day: 1 }, rhythm]) {
    const count = wholeMonths(range, candidate);
    if (count) return { from, to: periodAround(range.to, 'month', candidate, count).to };
  }
  return { from, to: addDays(range.to, lengthInDays(range)) };
}

export function presetRanges(today: IsoDate, rhythm: Rhythm): [keyof Messages['screens']['periods'], DateRange][] {
  return [
    ['thisMonth', periodAround(today, 'month', rhythm)],
    ['lastMonth', periodAround(today, 'month', rhythm, -1)],
    ['threeMonths', monthsUpTo(today, 3, rhythm)],
    ['twelveMonths', monthsUpTo(today, 12, rhythm)],
    ['thisYear', periodAround(today, 'year', rhythm)],
    ['lastYear', periodAround(today, 'year', rhythm, -1)],
  ];
}
