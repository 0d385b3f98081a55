import { expect, test } from 'vitest';
import { z } from 'zod';
import { translator } from '@/lib/i18n/translator';
import { parseInput } from './parse-input';

test('a list that is too long is refused for its length, without its items being read', () => {
  const schema = z.strictObject({ items: z.array(z.strictObject({ id: z.int() })).max(2) });
  const unread = {
    get id() {
      throw new Error('Read');
    },
  };
  const t = translator({ locale: 'en', digits: 'latin' });
  expect(() => parseInput(schema, { items: [{}, {}, {}, unread] }, t)).toThrow('Send at most 2 items at a time.');
});
