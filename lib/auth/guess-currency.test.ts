import { expect, test } from 'vitest';
import { isCurrency } from '@/lib/money/currencies';
import { guessCurrency } from './guess-currency';

test.each([
  ['Asia/Kuwait', ['en-US'], 'KWD'],
  ['Asia/Tehran', ['en-US'], 'IRT'],
  ['Europe/Berlin', ['fa-IR'], 'EUR'],
  ['UTC', ['ar-EG'], 'EGP'],
  ['UTC', ['ar', 'en-US'], 'SAR'],
  ['UTC', ['fa', 'en-US'], 'IRT'],
  ['UTC', ['en', 'en-GB'], 'GBP'],
  ['', [], 'USD'],
])('%s with %j suggests %s', (zone, languages, currency) => {
  expect(guessCurrency(zone, languages)).toBe(currency);
});

test('every time zone suggests a currency that the ledger has', () => {
  expect(Intl.supportedValuesOf('timeZone').filter((zone) => !isCurrency(guessCurrency(zone, [])))).toEqual([]);
});
