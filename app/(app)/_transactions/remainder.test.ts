import { expect, test } from 'vitest';
import { remainder } from './remainder';

test.each([
  ['100', ['70', ''], 'SAR', '30.00'],
  ['0.3', ['0.1', '٠٫٢'], 'SAR', '0.00'],
  ['1.000', ['1.375'], 'KWD', '-0.375'],
  ['100', ['seventy'], 'SAR', undefined],
  ['', ['70'], 'SAR', undefined],
])('%j less %j in %s leaves %j', (total, parts, currency, left) => {
  expect(remainder(total, parts, currency)).toBe(left);
});
