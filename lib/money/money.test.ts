import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIGIT_STYLES, LOCALES } from '@/lib/i18n/locales';
import { CURRENCIES, exponentOf } from './currencies';
import { divideRounded, toDecimal, toMinor } from './decimal';
import { formatDecimal, formatMoney } from './format-money';
import { parseAmount } from './parse-amount';

const money = fc.constantFrom(...CURRENCIES, 'KWD', 'IRT', 'IRR').chain((currency) => {
  const limit = 10n ** BigInt(15 + exponentOf(currency));
  return fc.record({ currency: fc.constant(currency), minor: fc.bigInt(-limit, limit) });
});
const voice = fc.record({ locale: fc.constantFrom(...LOCALES), digits: fc.constantFrom(...DIGIT_STYLES) });

test('an amount survives being written as a decimal', () => {
  fc.assert(
    fc.property(money, ({ currency, minor }) => {
      expect(toMinor(toDecimal(minor, currency), currency)).toBe(minor);
      expect(parseAmount(toDecimal(minor, currency), currency)).toBe(minor);
    }),
    { numRuns: 1000 },
  );
});

test('an amount as shown in any language can be typed back', () => {
  fc.assert(
    fc.property(money, voice, ({ currency, minor }, reader) => {
      expect(parseAmount(formatDecimal(toDecimal(minor, currency), reader), currency)).toBe(minor);
    }),
    { numRuns: 1000 },
  );
});

test('any text gives an amount or a named problem', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789٠٥۷.,٫٬ -+e'), maxLength: 24 });
  const problems = ['not_a_number', 'too_many_decimals', 'ambiguous_separator', 'too_large'];
  fc.assert(
    fc.property(text, (typed) => {
      const amount = parseAmount(typed, 'SAR');
      return typeof amount === 'bigint' || problems.includes(amount);
    }),
    { numRuns: 3000 },
  );
});

test('rounded division is never more than half a unit off', () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.bigInt({ min: 1n }), (dividend, divisor) => {
      const twiceTheError = 2n * (divideRounded(dividend, divisor) * divisor - dividend);
      return -divisor <= twiceTheError && twiceTheError <= divisor;
    }),
  );
  expect([divideRounded(5n, 2n), divideRounded(-5n, 2n)]).toEqual([3n, -3n]);
});

test.each([
  ['٥٠', 'SAR', 5000n],
  ['١٢٫٥', 'SAR', 1250n],
  ['1,234.50', 'SAR', 123450n],
  ['1.234,50', 'EUR', 123450n],
  ['12,5', 'EUR', 1250n],
  ['1 234 567', 'SAR', 123456700n],
  ['12,34,567.00', 'INR', 123456700n],
  ['\u200f-۱۲', 'SAR', -1200n],
  ['1.375', 'JOD', 1375n],
  ['١٫٣٧٥', 'JOD', 1375n],
  ['185,000,000,000', 'IRR', 185000000000n],
  ['۳۵۰٬۰۰۰', 'IRR', 350000n],
  ['۳۵0٠۰0', 'IRR', 350000n],
  ['35000.5', 'IRT', 350005n],
  ['1000000000000000', 'KWD', 10n ** 18n],
  ['1000000000000000.001', 'KWD', 'too_large'],
  ['1.005', 'SAR', 'too_many_decimals'],
  ['10.5', 'IRR', 'too_many_decimals'],
  ['1,375', 'KWD', 'ambiguous_separator'],
  ['50.000', 'IRT', 'ambiguous_separator'],
  ['50,0000', 'IRT', 'ambiguous_separator'],
  ['۵۰،۰۰', 'IRR', 'ambiguous_separator'],
  ['1,50', 'IRT', 'ambiguous_separator'],
  ['1,0000', 'KWD', 'ambiguous_separator'],
  ['50,00', 'EUR', 5000n],
  ['1,250.0000', 'SAR', 125000n],
  ['1e3', 'SAR', 'not_a_number'],
  ['1,2,3', 'SAR', 'not_a_number'],
  ['', 'SAR', 'not_a_number'],
])('reads %s in %s', (typed, currency, expected) => {
  expect(parseAmount(typed, currency)).toBe(expected);
});

test('shows the stored decimals, not those of Intl', () => {
  const english = { locale: 'en', digits: 'latin' };
  expect(formatMoney(toDecimal(1500n, 'IQD'), 'IQD', english)).toBe('1.500\u00a0IQD');
  expect(formatMoney('-12.50', 'USD', { ...english, locale: 'ar' })).toBe('\u2066-12.50\u2069\u00a0\u2066US$\u2069');
  expect(formatMoney('-12.50', 'USD', english)).toBe('-$12.50');
  expect(formatMoney(toDecimal(350000n, 'IRT'), 'IRT', { locale: 'fa', digits: 'eastern' })).toBe('۳۵٬۰۰۰\u00a0تومان');
});
