import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaleFor } from './scale';

test('ticks are round and cover the values', () => {
  expect(scaleFor([0, 7350]).ticks).toEqual([0, 2000, 4000, 6000, 8000]);
  expect(scaleFor([-120, 0, 260]).ticks).toEqual([-200, -100, 0, 100, 200, 300]);
  expect(scaleFor([420, 420]).ticks).toEqual([400, 410, 420, 430, 440]);
  expect(scaleFor([0, 0]).ticks).toEqual([0, 1]);
});

test('any amounts land inside the plot, in order, on a few ticks', () => {
  const amounts = fc.array(fc.bigInt(-(10n ** 18n), 10n ** 18n), { minLength: 1 });
  fc.assert(
    fc.property(amounts, (minors) => {
      const values = minors.map((minor) => Number(minor) / 1000).sort((one, other) => one - other);
      const { ticks, percent } = scaleFor(values);
      const heights = values.map(percent);
      expect(heights).toEqual(heights.toSorted((one, other) => one - other));
      expect(heights[0]).toBeGreaterThanOrEqual(0);
      expect(heights.at(-1)).toBeLessThanOrEqual(100);
      expect(ticks.length).toBeLessThanOrEqual(6);
    }),
    { seed: 5 },
  );
});
