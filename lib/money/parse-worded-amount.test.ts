import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIGIT_STYLES, LOCALES } from '@/lib/i18n/locales';
import { CURRENCIES } from './currencies';
import { toDecimal } from './decimal';
import { formatMoney } from './format-money';
import { parseWordedAmount } from './parse-worded-amount';

test.each([
  ['KD 380', 'KWD', 380000n],
  ['.750 kd', 'KWD', 750n],
  ['٤٥٫٥ ريال', 'SAR', 4550n],
  ['SAR -1,300.00', 'SAR', -130000n],
  ['Rs.50', 'INR', 5000n],
  ['14.5k', 'SAR', 1450000n],
  ['٣ آلاف', 'SAR', 300000n],
  ['۱۸ میلیون', 'IRT', 180000000n],
  ['۲٫۵ میلیون تومن', 'IRT', 25000000n],
  ['۱/۴۵۰/۰۰۰', 'IRR', 1450000n],
  ['۵۰۰۰ ریال', 'IRT', 'other_currency'],
  ['$20', 'SAR', 'other_currency'],
  ['1/250', 'KWD', 'ambiguous_separator'],
  ['1,250/500', 'KWD', 'ambiguous_separator'],
  ['۱٬۲۵۰/۵۰۰', 'IRT', 'ambiguous_separator'],
  ['12/500', 'USD', 'ambiguous_separator'],
  ['50/100 ريال', 'SAR', 'ambiguous_separator'],
  ['1/250/000', 'USD', 125000000n],
  ['-۴۵۰/۰۰۰ تومان', 'IRT', -4500000n],
  ['KD.750', 'KWD', 'ambiguous_separator'],
  ['KD.5.750', 'KWD', 5750n],
  ['KD. 750', 'KWD', 750000n],
  ['Rs.750', 'INR', 75000n],
  ['KD 1,250', 'KWD', 'ambiguous_separator'],
  ['1.500 million', 'SAR', 'ambiguous_separator'],
  ['2000000 billion', 'SAR', 'too_large'],
  ['1/2 million', 'SAR', 'not_a_number'],
  ['۲ میلیون و ۵۰۰', 'IRT', 'not_a_number'],
  ['دو میلیون و ۵۰۰', 'IRT', 'not_a_number'],
  ['۲ میلیون و نیم', 'IRT', 'not_a_number'],
  ['500 fils', 'KWD', 'not_a_number'],
  ['(50)', 'SAR', 'not_a_number'],
  ['50-', 'SAR', 'not_a_number'],
  ['5²', 'SAR', 'not_a_number'],
  ['SAR', 'SAR', 'not_a_number'],
])('reads %s in %s', (typed, currency, expected) => {
  expect(parseWordedAmount(typed, currency)).toBe(expected);
});

test('money copied from a page, with its currency, can be pasted back', () => {
  const voice = fc.record({ locale: fc.constantFrom(...LOCALES), digits: fc.constantFrom(...DIGIT_STYLES) });
  fc.assert(
    fc.property(
      fc.bigInt(-(10n ** 12n), 10n ** 12n),
      fc.constantFrom(...CURRENCIES),
      voice,
      (minor, currency, reader) => {
        expect(parseWordedAmount(formatMoney(toDecimal(minor, currency), currency, reader), currency)).toBe(minor);
      },
    ),
    { numRuns: 2000 },
  );
});
