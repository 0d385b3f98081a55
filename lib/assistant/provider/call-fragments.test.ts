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
  ['index 0 and one id, opened empty', [piece(0, 'a', 'A', '{}'), piece(0, 'a', 'B', ''), piece(0, null, null, '{}')]],
  ['the name late', [piece(0, 'a', null, '{}'), piece(0, null, 'A', ''), piece(1, 'b', 'B', '{}')]],
])('joins two calls from fragments with %s', (_how, fragments) => {
  const calls = [];
  for (const fragment of fragments) addFragment(calls, fragment);
  expect(calls.map((call) => call.function.name + call.function.arguments)).toEqual(['A{}', 'B{}']);
});

test('parts two calls to one tool, and a call without arguments from the next, with neither index nor id', () => {
  const calls = [];
  const named = (name) => piece(null, null, name, '');
  const more = (args) => piece(null, null, null, args);
  for (const fragment of [named('A'), named('B'), more('{}'), named('B'), more('{"n"'), more(':1}')]) {
    addFragment(calls, fragment);
  }
  expect(calls.map((call) => call.function.name + call.function.arguments)).toEqual(['A', 'B{}', 'B{"n":1}']);
});
