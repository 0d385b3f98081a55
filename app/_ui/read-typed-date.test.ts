import { expect, test } from 'vitest';
import { MESSAGES } from '@/lib/i18n/translator';
import { readTypedDate } from './read-typed-date';

test.each([
  ['en', ' Yesterday', { date: '2027-01-02' }],
  ['ar', 'امس', { date: '2027-01-02' }],
  ['fa', 'امروز', { date: '2027-01-03' }],
  ['ar', '٣٠ ديسمبر', { date: '2026-12-30' }],
  ['en', 'Jan 27th', { date: '2027-01-27' }],
  ['fa', '۳۰ آذر', { date: '2026-12-21' }],
  ['en', '1 June', { problem: 'no_year' }],
  ['en', '31 Feb', { problem: 'no_such_day' }],
  ['en', '1 June 2026', { date: '2026-06-01' }],
  ['en', 'June 2026', { problem: 'not_a_date' }],
  ['en', '30/12', { problem: 'not_a_date' }],
])('on 3 January 2027, in %s, %j is %j', (locale, text, read) => {
  const kit = { today: '2027-01-03', voice: { locale, calendar: 'gregorian' }, labels: MESSAGES[locale].shell.kit };
  expect(readTypedDate(text, kit)).toEqual(read);
});
