import { toCalendarDay } from '@/lib/calendar/calendars';
import { addDays, daysBetween } from '@/lib/calendar/iso-date';
import { monthNamed, type ParsedDate, parseTypedDate } from '@/lib/calendar/parse-date';
import { foldTight } from '@/lib/text/fold';
import type { Kit } from './kit-context';

/** Within this many days of today, a date is clear without its year. */
export const NEAR_DAYS = 90;

/** A whole date, or one that leans on today: "yesterday", or "30 December" when that is near. */
export function readTypedDate(text: string, { today, voice, labels }: Kit): ParsedDate | { problem: 'no_year' } {
  const daysAgo = [labels.today, labels.yesterday].map(foldTight).indexOf(foldTight(text));
  if (daysAgo >= 0) return { date: addDays(today, -daysAgo) };

  const month = text.match(/\p{Nd}+/gu)?.length === 1 && monthNamed(text.replace(/\p{Nd}{1,2}(st|nd|rd|th)?/iu, ''));
  if (!month) return parseTypedDate(text, voice.calendar);
  const { year } = toCalendarDay(today, month.calendar);
  const readings = [year - 1, year, year + 1].map((guess) => parseTypedDate(`${text} ${guess}`, voice.calendar));
  const near = readings.find((read) => 'date' in read && Math.abs(daysBetween(today, read.date)) < NEAR_DAYS);
  return near ?? { problem: readings.some((read) => 'date' in read) ? 'no_year' : 'no_such_day' };
}
