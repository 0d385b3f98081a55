import type { CalendarName } from '@/lib/calendar/calendar-names';
import { addMonths, type CalendarMonth, fromCalendarDay, toCalendarDay, writeMonth } from '@/lib/calendar/calendars';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { parseTypedDate } from '@/lib/calendar/parse-date';
import { resolvePeriod } from '@/lib/calendar/periods';
import { fold } from '@/lib/text/fold';
import type { InterpreterContext } from '../context';
import { wholeOf } from './numbers';
import { has, is, isSubject, type Match, type Role, type Token, type When } from './token';

export interface Clock extends InterpreterContext {
  /** Whether the day may follow the month's name, as in "July 5". */
  dayMayFollow: boolean;
}
export type DateMatch = Match<When | null>;

const RANKED: Role[] = ['row', 'expense', 'income', 'latest', 'earliest', 'largest', 'smallest'];

export function onDay(day: IsoDate): When {
  return { from: day, to: day, day };
}

function dayIn(month: CalendarMonth, day: number, calendar: CalendarName): When | null {
  const found = fromCalendarDay({ ...month, day }, calendar);
  return 'date' in found ? onDay(found.date) : null;
}

function whole(period: string, calendar: CalendarName, { today, profile }: Clock): When | null {
  return resolvePeriod(period, calendar, today, profile);
}

function yearIn(token: Token | undefined, calendar: CalendarName, today: IsoDate): number | undefined {
  const year = wholeOf(token);
  const now = toCalendarDay(today, calendar).year;
  return year && year >= now - 15 && year <= now + 1 ? year : undefined;
}

/** A day of the month: 5, 5th, fifth. `marked` says that it cannot be an amount. */
function readDay(tokens: readonly Token[], at: number): Match<{ day: number; marked: boolean }> {
  const [token, next] = [tokens[at], tokens[at + 1]];
  const ordinal = Number(token?.values.ordinal);
  if (ordinal) return { value: { day: ordinal, marked: true }, end: at + 1 };
  const day = wholeOf(token);
  if (!day || day > 31) return undefined;
  // The Persian "twenty and fifth".
  const units = day % 10 === 0 && is(next, 'and') ? Number(tokens[at + 2]?.values.ordinal) : 0;
  if (units) return { value: { day: day + units, marked: true }, end: at + 3 };
  const marked = is(next, 'nth');
  return { value: { day, marked }, end: at + 1 + Number(marked) };
}

/** A year, or how many years back: "2026", "last year", "پارسال". */
function readYear(tokens: readonly Token[], start: number, calendar: CalendarName, today: IsoDate): Match<number> {
  const at = start + Number(is(tokens[start], 'for', 'from', 'stop'));
  const [first, second] = [tokens[at], tokens[at + 1]];
  const now = toCalendarDay(today, calendar).year;
  const [unit, shift] = first?.values.unit?.split(' ') ?? [];
  if (shift && unit === 'year') return { value: now + Number(shift), end: at + 1 };
  const other = unit === 'year' ? second : second?.values.unit === 'year' ? first : undefined;
  if (is(other, 'previous', 'this')) return { value: now - Number(is(other, 'previous')), end: at + 2 };
  const year = yearIn(unit === 'year' ? second : first, calendar, today);
  return year ? { value: year, end: at + 1 + Number(unit === 'year') } : undefined;
}

function readMonthName(tokens: readonly Token[], start: number): Match<[CalendarName, number]> {
  const at = start + Number(tokens[start]?.values.unit === 'month');
  const from = at + Number(at > start && is(tokens[at], 'for'));
  const [calendar, month] = tokens[from]?.values.month?.split(' ') ?? [];
  return month
    ? {
        value: [calendar as CalendarName, Number(month)],
        end: from + 1 + Number(tokens[from + 1]?.values.unit === 'month' && !is(tokens[from + 2], 'previous')),
      }
    : undefined;
}

/** A month's name, with its day and year if they are given. Without a year it is the latest such month. */
export function readNamedDate(tokens: readonly Token[], start: number, clock: Clock): DateMatch {
  const lead = Number(is(tokens[start], 'previous', 'this'));
  let day = lead ? undefined : readDay(tokens, start);
  const name = readMonthName(
    tokens,
    day ? day.end + Number(day.value.marked && is(tokens[day.end], 'for', 'from')) : start + lead,
  );
  if (!name) return undefined;
  let { end } = name;
  const following = clock.dayMayFollow ? readDay(tokens, end) : undefined;
  if (day && following && !day.value.marked && !is(tokens[start - 1], 'for')) {
    // In "coffee 18 March 5" either number may be the day.
    return following.value.marked ? undefined : { value: null, end: following.end };
  }
  if (!day && following) [day, end] = [following, following.end];

  const [calendar, month] = name.value;
  const now = toCalendarDay(clock.today, calendar);
  const stated = readYear(tokens, end, calendar, clock.today);
  const trailing = !stated && !clock.dayMayFollow && is(tokens[end], 'previous', 'this');
  const past = is(tokens[trailing ? end : start], 'previous') && (trailing || lead > 0);
  const year = stated?.value ?? now.year - Number(month > now.month || (past && month === now.month));
  end = stated?.end ?? end + Number(trailing);
  if (!day) return { value: whole(writeMonth({ year, month }), calendar, clock), end };
  const found = dayIn({ year, month }, day.value.day, calendar);
  const mayBeAhead = !stated && !past && (now.month - month + 12) % 12 > 6;
  return { value: found && { ...found, mayBeAhead }, end };
}

/** Whether a number is one of the years about now, so that it may be no sum. */
export function isNearYear(token: Token | undefined, { today, profile }: Pick<Clock, 'today' | 'profile'>): boolean {
  return [profile.calendar, 'gregorian' as const].some((calendar) => {
    const back = toCalendarDay(today, calendar).year - (yearIn(token, calendar, today) ?? 0);
    return back >= -1 && back <= 3;
  });
}

/** "Sum of bills for 2026": beside a word for many rows, it is the year. */
function isBareYear(tokens: readonly Token[], at: number, clock: Clock): boolean {
  const isOfMany =
    has(tokens, 'total', 'howMuch', 'show', 'byCategory', 'largest', 'smallest') ||
    tokens.some((token) => is(token, 'plural') && is(token, 'expense', 'row'));
  const isBound = is(tokens[at - 1], 'over', 'under', 'atLeast', 'atMost', 'to');
  return isOfMany && !isBound && !has(tokens, 'add', 'search') && isNearYear(tokens[at], clock);
}

/** "The 3rd" is the latest such day, and "month 7" and "2026" are periods. */
export function readNumberedDate(tokens: readonly Token[], at: number, clock: Clock): DateMatch {
  const { today, profile } = clock;
  const now = toCalendarDay(today, profile.calendar);
  const unit = tokens[at]?.values.unit;
  const introduced = !clock.dayMayFollow && (unit === 'day' || is(tokens[at], 'dateField'));
  const day = readDay(tokens, at + Number(introduced));
  // "The 3rd coffee", "the 3rd last" and "the 3rd largest" are places in a list.
  const isPlace = isSubject(tokens[at + 2]) || is(tokens[at + 2], ...RANKED);
  const isDay = introduced || (is(tokens[at + 1], 'nth') && !isPlace);
  if (day && isDay && !readMonthName(tokens, day.end)) {
    return {
      value: dayIn(addMonths(now, -Number(day.value.day > now.day)), day.value.day, profile.calendar),
      end: day.end,
    };
  }
  const month = unit === 'month' && !clock.dayMayFollow ? wholeOf(tokens[at + 1]) : undefined;
  if (month && month <= 12) {
    const period = writeMonth({ year: now.year - Number(month > now.month), month });
    return { value: whole(period, profile.calendar, clock), end: at + 2 };
  }
  if (unit !== 'year' && !is(tokens[at - 1], 'at', 'since') && !isBareYear(tokens, at, clock)) return undefined;
  const end = at + 1 + Number(unit === 'year');
  for (const calendar of [profile.calendar, 'gregorian', 'jalali', 'hijri'] as const) {
    const year = yearIn(tokens[end - 1], calendar, today);
    if (year) return { value: whole(String(year), calendar, clock), end };
  }
  return undefined;
}

/** A date in digits. One with no year is the latest such day. */
export function readNumericDate(tokens: readonly Token[], at: number, { today, profile }: Clock): DateMatch {
  if (!is(tokens[at], 'numericDate')) return undefined;
  const text = fold(tokens[at]?.text ?? '');
  const { year } = toCalendarDay(today, profile.calendar);
  const spellings = /^\d+\/\d+$/.test(text) ? [year, year - 1].map((each) => `${text}/${each}`) : [text];
  const dates = spellings.map((each) => parseTypedDate(each, profile.calendar));
  const found = dates.find((parsed) => 'date' in parsed && parsed.date <= today) ?? dates[0];
  return { value: found && 'date' in found ? onDay(found.date) : null, end: at + 1 };
}
