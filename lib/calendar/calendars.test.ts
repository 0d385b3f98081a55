import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIGIT_STYLES, LOCALES } from '@/lib/i18n/locales';
import { CALENDARS, INTL_CALENDARS } from './calendar-names';
import { fromCalendarDay, toCalendarDay, writeDate } from './calendars';
import { formatDate } from './format-date';
import { addDays } from './iso-date';
import { parseDate, parseTypedDate } from './parse-date';
import { todayIn } from './today';

const day = (from, days) => fc.nat(days).map((offset) => addDays(from, offset));

test.each(['jalali', 'hijri'])('every %s day from 1990 to 2060 agrees with Intl, both ways', (calendar) => {
  const options = {
    calendar: INTL_CALENDARS[calendar],
    timeZone: 'UTC',
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
  };
  const intl = new Intl.DateTimeFormat('en-US', options);
  const wrong = [];
  let checked = 0;
  for (let date = '1990-01-01'; date <= '2060-12-31'; date = addDays(date, 1), checked++) {
    const [month, day, year] = intl.format(new Date(date)).match(/\d+/g).map(Number);
    const ours = toCalendarDay(date, calendar);
    const same = ours.year === year && ours.month === month && ours.day === day;
    if (!same || fromCalendarDay({ year, month, day }, calendar).date !== date) wrong.push(date);
  }
  expect({ checked, wrong }).toEqual({ checked: 25_933, wrong: [] });
});

test('any day of the ledger’s range survives any calendar', () => {
  fc.assert(
    fc.property(day('1900-01-01', 109_937), fc.constantFrom(...CALENDARS), (date, calendar) => {
      expect(parseDate(writeDate(date, calendar), calendar)).toEqual({ date });
    }),
    { numRuns: 2000 },
  );
});

test('a date as shown in any language can be typed back', () => {
  const voice = fc.record({
    locale: fc.constantFrom(...LOCALES),
    digits: fc.constantFrom(...DIGIT_STYLES),
    calendar: fc.constantFrom(...CALENDARS),
  });
  fc.assert(
    fc.property(day('1990-01-01', 25_000), voice, (date, reader) => {
      expect(parseTypedDate(formatDate(date, reader), reader.calendar)).toEqual({ date });
    }),
    { numRuns: 1500 },
  );
});

test.each([
  ['today', 'gregorian', { problem: 'not_a_date' }],
  ['أمس', 'gregorian', { problem: 'not_a_date' }],
  ['2026-07-15T10:00:00Z', 'gregorian', { problem: 'not_a_date' }],
  ['2026-02-29', 'gregorian', { problem: 'no_such_day' }],
  ['2026-13-01', 'gregorian', { problem: 'no_such_day' }],
  ['1405-07-01', 'gregorian', { problem: 'year_out_of_range' }],
  ['2026-07-01', 'jalali', { problem: 'year_out_of_range' }],
  ['1405-07-31', 'jalali', { problem: 'no_such_day' }],
  ['٢٠٢٦-٠٧-١٥', 'gregorian', { date: '2026-07-15' }],
  ['1447-09-01', 'hijri', { date: '2026-02-18' }],
])('a tool’s date %s in the %s calendar', (text, calendar, expected) => {
  expect(parseDate(text, calendar)).toEqual(expected);
});

test.each([
  ['۱۴۰۳/۱۲/۳۰', 'jalali', { date: '2025-03-20' }],
  ['1404/2/31', 'gregorian', { date: '2025-05-21' }],
  ['1404/12/30', 'jalali', { problem: 'no_such_day' }],
  ['15.7.2026', 'gregorian', { date: '2026-07-15' }],
  ['7/15/2026', 'gregorian', { date: '2026-07-15' }],
  ['July 4th, 2026', 'jalali', { date: '2026-07-04' }],
  ['3/4/2026', 'gregorian', { problem: 'ambiguous_order' }],
  ['1420/1/1', 'gregorian', { problem: 'ambiguous_calendar' }],
])('%s typed by a %s user', (text, calendar, expected) => {
  expect(parseTypedDate(text, calendar)).toEqual(expected);
});

test('today is the user’s, not the server’s', () => {
  const now = new Date('2026-07-15T21:30:00Z');
  expect(['Asia/Riyadh', 'UTC', 'Pacific/Honolulu'].map((zone) => todayIn(zone, now))).toEqual([
    '2026-07-16',
    '2026-07-15',
    '2026-07-15',
  ]);
});
