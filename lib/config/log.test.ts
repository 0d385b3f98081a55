import { expect, test } from 'vitest';
import { describeError } from './log';

test.each([
  Object.assign(new Error('invalid input syntax for type date: "rent 4500"'), {
    code: '22007',
    routine: 'DateTimeParseError',
  }),
  Object.assign(new Error('duplicate key'), {
    code: '23505',
    routine: '_bt_check_unique',
    detail: 'Key (x)=(rent 4500)',
  }),
  Object.assign(new Error('Bad Request'), { requestBodyValues: { messages: ['rent 4500'] } }),
  new Error('The call failed', { cause: new SyntaxError('Unexpected token in "rent 4500"') }),
])("the log keeps a user's words and amounts out of: %s", (error) => {
  const logged = JSON.stringify(describeError(error));
  expect(logged).toContain('log.test.ts');
  expect(logged).not.toContain('rent 4500');
});
