import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, foldTight } from './fold';
import { toStorable } from './storable';

test.each([
  ['Café CRÈME', 'cafe creme'],
  ['كتابفروشي', 'کتاب‌فروشی'],
  ['إيجار', 'ايجار'],
  ['قَهْوَة', 'قهـــوه'],
  ['شعبه ۱۲', 'شعبه ١٢'],
  ['ﻣﻄﻌﻢ', 'مطعم'],
  ['می خرم', 'میخرم'],
])('%s is found by %s', (stored, typed) => {
  expect(foldTight(stored)).toBe(foldTight(typed));
});

test('keeps different words apart', () => {
  expect(new Set(['سكن', 'سكر', 'گل', 'كل', '100%', '100'].map(fold)).size).toBe(6);
});

test('any text can be stored, and folds to text that can', () => {
  const unit = fc.nat(0xffff).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const folded = fold(toStorable(text));
      return folded.isWellFormed() && !folded.includes('\0');
    }),
    { numRuns: 1000 },
  );
});
