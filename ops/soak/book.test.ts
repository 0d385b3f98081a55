import { expect, test } from 'vitest';
import { Book } from './book';

test.each([
  ['present', [1, 2], true],
  ['present', [], false],
  ['present', [1, 1], false],
  ['present', [1, 2, 1, 2], false],
  ['absent', [], true],
  ['absent', [1, 2], false],
  ['unsure', [], true],
  ['unsure', [1, 2], true],
  ['unsure', [1], false],
])('a write of two rows that is %s, stored as %j, passes: %s', (state, stored, passes) => {
  const book = new Book();
  const { mark } = Object.assign(book.open('first', 2), { state });
  expect(book.audit(stored.map((row) => ({ user_id: 'first', description: `${mark} ${row}` }))).length === 0).toBe(
    passes,
  );
});

test("notices a row in another user's ledger or response", () => {
  const book = new Book();
  const { mark } = book.open('first');
  expect(book.audit([{ user_id: 'second', description: `${mark} 1` }])).toHaveLength(1);
  expect(book.foreignMarks('second', `{"description":"${mark} 1"}`)).toEqual([mark]);
  expect(book.foreignMarks('first', `{"description":"${mark} 1"}`)).toEqual([]);
});
