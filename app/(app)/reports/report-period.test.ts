import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CALENDARS } from '@/lib/calendar/calendar-names';
import { addDays } from '@/lib/calendar/iso-date';
import { previousRange } from '@/lib/calendar/periods';
import { readRange } from '@/lib/ledger/fields';
import { followingRange, monthsUpTo, rangeArguments } from './report-period';

const day = fc.integer({ min: 0, max: 20_000 }).map((days) => addDays('1995-01-01', days));
const rhythm = fc.record({
  calendar: fc.constantFrom(...CALENDARS),
  week_start: fc.constant(6),
  month_start_day: fc.constantFrom(1, 15, 27, 31),
});

test('a whole month or year goes by its number, and other ranges by their ends in that calendar', () => {
  const mehr = { from: '2026-09-23', to: '2026-10-22' };
  expect(rangeArguments(mehr, 'jalali')).toEqual({ period: '1405-07', calendar: 'jalali' });
  expect(rangeArguments({ from: '2026-03-21', to: '2027-03-20' }, 'jalali').period).toBe('1405');
  expect(rangeArguments(mehr, 'gregorian')).toEqual({ date_from: mehr.from, date_to: mehr.to, calendar: 'gregorian' });
});

test('the ledger reads a link as the range that it was made from, and a step forward undoes a step back', () => {
  fc.assert(
    fc.property(day, rhythm, fc.constantFrom(1, 3, 12), (today, profile, count) => {
      const range = monthsUpTo(today, count, profile);
      expect(readRange({ today, profile }, rangeArguments(range, profile.calendar))).toEqual(range);
      expect(followingRange(previousRange(range, profile.calendar, profile), profile)).toEqual(range);
    }),
    { seed: 5 },
  );
});
