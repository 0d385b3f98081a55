import { LOCALES } from '@/lib/i18n/locales';
import { stripDirectionMarks, toLatinDigits } from '@/lib/text/digits';
import { foldTight } from '@/lib/text/fold';
import { CALENDARS, type CalendarName } from './calendar-names';
import { type DateProblem, dayOfMonth, fromCalendarDay } from './calendars';
import { formatDate } from './format-date';
import type { IsoDate } from './iso-date';

export type ParsedDate = { date: IsoDate } | { problem: DateProblem };

export interface NamedMonth {
  calendar: CalendarName;
  month: number;
}

/** Reads year, month, day in a stated calendar, as tools and the API take dates. */
export function parseDate(text: string, calendar: CalendarName): ParsedDate {
  const match = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/.exec(toLatinDigits(stripDirectionMarks(text)).trim());
  if (!match) return { problem: 'not_a_date' };
  return fromCalendarDay({ year: Number(match[1]), month: Number(match[3]), day: Number(match[4]) }, calendar);
}

let monthsByName: Map<string, NamedMonth> | undefined;

function* monthNames(): Generator<[string, NamedMonth]> {
  for (const calendar of CALENDARS) {
    for (let month = 1; month <= 12; month++) {
      const date = dayOfMonth({ year: calendar === 'gregorian' ? 2020 : 1420, month }, 15, calendar);
      for (const locale of LOCALES) {
        for (const style of ['monthName', 'shortMonthName'] as const) {
          yield [monthKey(formatDate(date, { locale, digits: 'latin', calendar }, style)), { calendar, month }];
        }
      }
    }
  }
}

function monthKey(name: string): string {
  return foldTight(name).replace(/[.,،ʻ'/-]/g, '');
}

/** The month of any calendar that has this name in any of our languages. */
export function monthNamed(name: string): NamedMonth | undefined {
  monthsByName ??= new Map(monthNames());
  return monthsByName.get(monthKey(name));
}

/** Between 1990 and 2060, Jalali years run from 1368 to 1439 and Hijri years from 1410 to 1483. */
function calendarOfYear(year: number, own: CalendarName): CalendarName | undefined {
  if (year > 1700 || year < 1300) return 'gregorian';
  if (own !== 'gregorian') return own;
  if (year < 1410) return 'jalali';
  return year > 1439 ? 'hijri' : undefined;
}

/** Reads a date as a person types it: any digits and separators, the year first or last, or with a month's name. */
export function parseTypedDate(typed: string, own: CalendarName): ParsedDate {
  const text = toLatinDigits(stripDirectionMarks(typed.slice(0, 80))).replace(/(?<=\d)(st|nd|rd|th)\b/gi, '');
  const numbers = text.match(/\d+/g) ?? [];
  const year = Number(numbers.find((number) => number.length === 4));
  const [first, second, extra] = numbers.filter((number) => number.length !== 4).map(Number);
  if (!year || first === undefined || extra !== undefined || numbers.length > 3) return { problem: 'not_a_date' };

  const name = text.replace(/\d/g, '');
  if (second === undefined) {
    const named = numbers.length === 2 && monthNamed(name);
    return named
      ? fromCalendarDay({ year, month: named.month, day: first }, named.calendar)
      : { problem: 'not_a_date' };
  }
  if (monthKey(name) !== '' || numbers[1]?.length === 4) return { problem: 'not_a_date' };

  const calendar = calendarOfYear(year, own);
  if (!calendar) return { problem: 'ambiguous_calendar' };
  // Only Gregorian dates are ever written with the month first.
  const eitherOrder = calendar === 'gregorian' && first <= 12;
  if (numbers[0]?.length === 4 || (eitherOrder && second > 12)) {
    return fromCalendarDay({ year, month: first, day: second }, calendar);
  }
  if (eitherOrder && first !== second) return { problem: 'ambiguous_order' };
  return fromCalendarDay({ year, month: second, day: first }, calendar);
}
