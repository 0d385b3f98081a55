import { expect, test } from 'vitest';
import { addFragment } from './call-fragments';

const piece = (index, id, name, args) => ({ index, id, function: { name, arguments: args } });

test.each([
  ['interleaved', [piece(0, 'a', 'A', ''), piece(1, 'b', 'B', '{'), piece(0, null, null, '{}'), piece(1, '', '', '}')]],
  ['no index or id', [piece(null, null, 'A', '{'), piece(null, null, null, '}'), piece(null, null, 'B', '{}')]],
  ['always index 0', [piece(0, 'a', 'A', '{}'), piece(0, 'a', 'B', '{}')]],
  [
    'the name repeated',
    [piece(0, 'a', 'A', '{'), piece(0, 'a', 'A', '}'), piece(0, 'a', 'A', ''), piece(1, 'b', 'B', {})],
  ],
  ['the name late', [piece(0, 'a', null, '{}'), piece(0, null, 'A', ''), piece(1, 'b', 'B', '{}')]],
])('joins two calls from fragments with %s', (_how, fragments) => {
  const calls = [];
  for (const fragment of fragments) addFragment(calls, fragment);
  expect(calls.map((call) => call.function.name + call.function.arguments)).toEqual(['A{}', 'B{}']);
});
