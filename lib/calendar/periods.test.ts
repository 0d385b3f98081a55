import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CALENDARS } from './calendar-names';
import { addDays } from './iso-date';
import { periodAround, previousRange, resolvePeriod } from './periods';

const plain = { calendar: 'gregorian', week_start: 1, month_start_day: 1 };

test('periods hold their day and follow each other with no gap, for any calendar and payday', () => {
  const rhythm = fc.record({
    calendar: fc.constantFrom(...CALENDARS),
    week_start: fc.nat(6),
    month_start_day: fc.integer({ min: 1, max: 31 }),
  });
  fc.assert(
    fc.property(fc.nat(25_000), fc.constantFrom('day', 'week', 'month', 'year'), rhythm, (offset, unit, own) => {
      const date = addDays('1990-01-01', offset);
      const period = periodAround(date, unit, own);
      expect(period.from <= date && date <= period.to).toBe(true);
      expect(periodAround(period.to, unit, own)).toEqual(period);
      expect(periodAround(date, unit, own, 1).from).toBe(addDays(period.to, 1));
      expect(previousRange(period, own.calendar, own).to).toBe(addDays(period.from, -1));
    }),
    { numRuns: 1500 },
  );
});

test.each([
  ['1405-07', 'jalali', plain, '2026-09-23', '2026-10-22'],
  ['۱۴۰۳', 'jalali', plain, '2024-03-20', '2025-03-20'],
  ['1447-09', 'hijri', plain, '2026-02-18', '2026-03-19'],
  ['2026-07', 'gregorian', { ...plain, month_start_day: 27 }, '2026-07-01', '2026-07-31'],
  ['this_month', 'gregorian', { ...plain, month_start_day: 27 }, '2026-02-27', '2026-03-26'],
  ['this_month', 'gregorian', { ...plain, month_start_day: 31 }, '2026-02-28', '2026-03-30'],
  ['last_month', 'gregorian', { ...plain, calendar: 'jalali' }, '2026-01-21', '2026-02-19'],
  ['this_week', 'gregorian', { ...plain, week_start: 6 }, '2026-03-07', '2026-03-13'],
])('resolves %s (%s)', (period, calendar, rhythm, from, to) => {
  expect(resolvePeriod(period, calendar, '2026-03-10', rhythm)).toEqual({ from, to });
});

test.each(['July', '2026-13', '1405-07', 'constructor'])('refuses the Gregorian period %s', (period) => {
  expect(resolvePeriod(period, 'gregorian', '2026-03-10', plain)).toBeNull();
});

test('compares months with whole months, and other ranges with as many days', () => {
  const before = (from, to) => Object.values(previousRange({ from, to }, 'gregorian', plain));
  expect(before('2026-03-01', '2026-03-31')).toEqual(['2026-02-01', '2026-02-28']);
  expect(before('2026-03-05', '2026-03-14')).toEqual(['2026-02-23', '2026-03-04']);
});

test('each day of the last Hijri year that has a table, and of the next, lies in its own month', () => {
  const strays = Array.from({ length: 800 }, (_, days) => addDays('2173-11-01', days)).filter((date) => {
    const { from, to } = periodAround(date, 'month', { calendar: 'hijri', week_start: 0, month_start_day: 1 });
    return date < from || date > to;
  });
  expect(strays).toEqual([]);
});
