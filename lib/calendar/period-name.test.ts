import { expect, test } from 'vitest';
import { periodName, periodTick } from './period-name';

const english = { locale: 'en', digits: 'latin', calendar: 'gregorian' };
const persian = { locale: 'fa', digits: 'eastern', calendar: 'jalali' };

test.each([
  ['2026-02-01', '2026-02-28', english, 'February 2026', 'Feb'],
  ['2026-01-01', '2026-12-31', english, '2026', '1 Jan'],
  ['2026-02-01', '2027-01-31', english, 'February 2026 – January 2027', '1 Feb'],
  ['2026-01-27', '2026-02-26', english, '27 Jan – 26 Feb 2026', '27 Jan'],
  ['2026-12-27', '2027-01-26', english, '27 Dec 2026 – 26 Jan 2027', '27 Dec'],
  ['2026-03-05', '2026-03-05', english, '5 Mar 2026', '5 Mar'],
  ['2026-09-23', '2026-10-22', persian, 'مهر ۱۴۰۵', 'مهر'],
  ['2026-03-21', '2027-03-20', persian, '۱۴۰۵', '۱ فروردین'],
])('names %s to %s', (from, to, voice, name, tick) => {
  expect([periodName({ from, to }, voice), periodTick({ from, to }, voice)]).toEqual([name, tick]);
});
