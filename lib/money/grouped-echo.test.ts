import { expect, test } from 'vitest';
import { groupedEcho } from './grouped-echo';

test.each([
  ['18000000', '18,000,000'],
  ['۱۸۰۰۰۰۰۰', '18,000,000'],
  [' -250000 ', '-250,000'],
  ['9999999999999999', '9,999,999,999,999,999'],
  ['4500', undefined],
  ['18,000,000', undefined],
  ['1450.250', undefined],
  ['', undefined],
])('“%s” is echoed as %s', (typed, echo) => {
  expect(groupedEcho(typed, { locale: 'en', digits: 'latin' })).toBe(echo);
});
