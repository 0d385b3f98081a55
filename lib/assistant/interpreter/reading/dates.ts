import { addMonths, dayOfMonth, toCalendarDay } from '@/lib/calendar/calendars';
import { addDays, type IsoDate, weekdayOf } from '@/lib/calendar/iso-date';
import { type PeriodUnit, periodAround } from '@/lib/calendar/periods';
import { type Clock, type DateMatch, onDay, readNamedDate, readNumberedDate, readNumericDate } from './named-dates';
import { wholeOf } from './numbers';
import { chunk, has, is, isSubject, type Match, type Token, type When } from './token';

/** Further back than this, a count of days or years is not a date. */
const LONGEST_SPAN: Record<PeriodUnit, number> = { day: 3660, week: 520, month: 120, year: 30 };

interface Span {
  unit: PeriodUnit;
  /** Undefined when no number is said. */
  count?: number;
}

function readSpan(tokens: readonly Token[], start: number): Match<Span> {
  const count = wholeOf(tokens[start]);
  const at = start + Number(count !== undefined);
  const unit = tokens[at]?.values.unit as PeriodUnit;
  if (!((count ?? 1) <= LONGEST_SPAN[unit])) return undefined;
  // A number does not count a noun with the Arabic article: "over 100 the last month".
  if (count !== undefined && !tokens[at]?.text.startsWith(tokens[at].stem.slice(0, 2))) return undefined;
  const end = at + 1 + Number(is(tokens[at + 1], 'ezafe'));
  return { value: { unit, count: is(tokens[at], 'dual') ? 2 : count }, end };
}

function back({ unit, count = 1 }: Span, { today, profile }: Clock): IsoDate {
  if (unit === 'day' || unit === 'week') return addDays(today, -count * (unit === 'week' ? 7 : 1));
  const now = toCalendarDay(today, profile.calendar);
  return dayOfMonth(addMonths(now, -count * (unit === 'year' ? 12 : 1)), now.day, profile.calendar);
}

function shifted(unit: PeriodUnit, shift: number, { today, profile }: Clock): When {
  const range = periodAround(today, unit, profile, shift);
  return unit === 'day' ? onDay(range.from) : range;
}

/** "This week", "last month", "3 days ago", "the last 10 days", with the telling word before or after. */
function readRelative(tokens: readonly Token[], start: number, clock: Clock): DateMatch {
  const [year, shift] = tokens[start]?.values.unit?.split(' ') ?? [];
  if (shift) return { value: shifted(year as PeriodUnit, Number(shift), clock), end: start + 1 };

  const leads = is(tokens[start], 'this', 'previous', 'ago');
  const from = start + Number(leads);
  const counted = readSpan(tokens, from);
  if (!counted) return undefined;
  const span = counted.value;
  const after = tokens[counted.end];
  const trails =
    is(after, 'ago') ||
    (is(after, 'this', 'previous') &&
      (!clock.dayMayFollow || span.count !== undefined) &&
      !readSpan(tokens, counted.end + 1));
  if (!leads && !trails) return undefined;
  const word = trails && !(leads && clock.dayMayFollow) ? after : tokens[start];
  const end = counted.end + Number(word === after);
  // "Days ago" does not say how many, but "last weeks taxi" has only lost its apostrophe.
  const owns = clock.dayMayFollow && !trails && (isSubject(after) || is(after, 'row', 'expense', 'income', 'total'));
  if (span.count === undefined && is(tokens[from], 'several') && !owns) return { value: null, end };

  if (is(word, 'ago') && (span.count !== undefined || !is(word, 'previous'))) {
    const day = back(span, clock);
    if (is(word, 'since')) return { value: { from: day, to: clock.today, day }, end };
    return {
      value: { ...shifted(span.unit, -(span.count ?? 1), clock), day: span.unit === 'year' ? undefined : day },
      end,
    };
  }
  if (is(word, 'rolling') || span.count !== undefined) {
    return { value: { from: addDays(back(span, clock), 1), to: clock.today }, end };
  }
  return { value: shifted(span.unit, is(word, 'previous') ? -1 : 0, clock), end };
}

/** The latest such weekday, or the one in the week that is named beside it. */
function readWeekday(tokens: readonly Token[], start: number, clock: Clock): DateMatch {
  const before = readRelative(tokens, start, clock);
  const at =
    before?.end ?? start + Number(is(tokens[start], 'previous', 'this') || tokens[start]?.values.unit === 'day');
  const weekday = Number(tokens[at]?.values.weekday);
  if (!weekday || is(tokens[at], 'plural')) return undefined;
  const week = before ?? readRelative(tokens, at + 1 + Number(is(tokens[at + 1], 'for', 'from', 'ezafe')), clock);
  const first = week?.value?.from;
  if (first) {
    if (addDays(first, 6) !== week.value?.to) return undefined;
    return { value: onDay(addDays(first, (weekday - weekdayOf(first) + 7) % 7)), end: Math.max(week.end, at + 1) };
  }
  const trails = !clock.dayMayFollow && is(tokens[at + 1], 'previous');
  const days = (weekdayOf(clock.today) - weekday + 7) % 7;
  const past = trails || is(tokens[start], 'previous');
  const day = addDays(clock.today, -(days || (past ? 7 : 0)));
  const mayBeAhead = is(tokens[start], 'this') && day < periodAround(clock.today, 'week', clock.profile, 0).from;
  return { value: { ...onDay(day), anyWeek: !past, mayBeAhead }, end: at + 1 + Number(trails) };
}

function readDayWord(tokens: readonly Token[], start: number, clock: Clock): DateMatch {
  const at = start + Number(tokens[start]?.values.unit === 'day');
  const day = tokens[at]?.values.day;
  return day ? { value: onDay(addDays(clock.today, Number(day))), end: at + 1 } : undefined;
}

function readPoint(tokens: readonly Token[], at: number, clock: Clock): DateMatch {
  for (const read of [readDayWord, readWeekday, readNamedDate, readRelative, readNumericDate, readNumberedDate]) {
    const match = read(tokens, at, clock);
    if (match) return match;
  }
  if (clock.dayMayFollow || tokens[at]?.values.unit !== 'day') return undefined;
  return readNamedDate(tokens, at + 1, clock) ?? readNumericDate(tokens, at + 1, clock);
}

function pastArticle(tokens: readonly Token[], at: number): number {
  return at + Number(is(tokens[at], 'filler') && !is(tokens[at], 'this'));
}

/** Where a range opens: a date, or the start of a period. */
function readOpening(tokens: readonly Token[], start: number, clock: Clock): DateMatch {
  const point = readPoint(tokens, start, clock);
  if (point || !is(tokens[start], 'start')) return point;
  const at = pastArticle(tokens, start + 1 + Number(is(tokens[start + 1], 'for')));
  const span = readSpan(tokens, at);
  return readPoint(tokens, at, clock) ?? (span && { value: shifted(span.value.unit, 0, clock), end: span.end });
}

/** "1 to 15 July": the month is said once. */
function readDays(tokens: readonly Token[], at: number, clock: Clock): DateMatch {
  const [first, link] = [tokens[at], at + 1 + Number(is(tokens[at + 1], 'nth'))];
  if (!first || !is(tokens[link], 'to', 'until', 'and')) return undefined;
  const last = readNamedDate(tokens, link + 1, clock);
  const month = link + 2 + Number(is(tokens[link + 2], 'nth'));
  const from =
    last?.value?.day &&
    readNamedDate([...tokens.slice(at, link), ...tokens.slice(month, last.end)], 0, clock)?.value?.day;
  return from ? { value: { from, to: last.value?.day }, end: last.end } : undefined;
}

function readRange(tokens: readonly Token[], at: number, clock: Clock, asking: boolean): DateMatch {
  const word = tokens[at];
  if (
    is(word, 'sincePayday') &&
    !has(tokens, 'add') &&
    !(has(tokens, 'spent', 'bought') && !has(tokens, 'howMuch', 'what', 'total', 'byCategory', 'show'))
  )
    return { value: { from: shifted('month', 0, clock).from, to: clock.today }, end: at + 1 };
  if (!asking || !is(word, 'since', 'from', 'between', 'until', 'before', 'after')) return undefined;
  const start = pastArticle(tokens, at + 1);
  const days = readDays(tokens, start, clock);
  if (days) return days;
  const first = readOpening(tokens, start, clock);
  if (!first?.value?.from || !first.value.to) return undefined;
  const { from, to, day } = first.value;
  const linked = is(tokens[first.end], 'to', 'until', ...(is(word, 'between') ? (['and'] as const) : []));
  const second = linked ? readPoint(tokens, pastArticle(tokens, first.end + 1), clock) : undefined;
  if (second) {
    const last = second.value?.to;
    return { value: last && last >= from ? { from, to: last } : null, end: second.end };
  }
  const { end } = first;
  const opens = is(tokens[start], 'start') || is(tokens[end], 'untilNow');
  if (is(word, 'since') || opens) return { value: { from: day ?? from, to: clock.today }, end };
  if (is(word, 'until')) return { value: { to }, end };
  if (is(word, 'before')) return { value: { to: addDays(from, -1) }, end };
  return is(word, 'after') ? { value: { from: addDays(to, 1) }, end } : undefined;
}

/** Makes one token of each day or period. Ranges are read only where `asking`, since in a change "to" brings the new date. */
export function chunkDates(tokens: readonly Token[], clock: Clock, asking: boolean): Token[] {
  return chunk(tokens, (at) => {
    const match = readRange(tokens, at, clock, asking) ?? readPoint(tokens, at, clock);
    return match && { value: { when: match.value }, end: match.end };
  });
}
