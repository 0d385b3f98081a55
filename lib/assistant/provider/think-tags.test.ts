import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ThinkTags } from './think-tags';

function part(content, cuts = [], habit = { startsInThought: false }, isWhole = true) {
  const tags = new ThinkTags(habit);
  const edges = [0, ...cuts.map((cut) => cut % content.length).sort((a, b) => a - b), content.length];
  let text = '';
  for (const [index, edge] of edges.slice(1).entries()) {
    tags.add(content.slice(edges[index], edge));
    text += tags.take();
  }
  tags.end(isWhole);
  return [text + tags.take(), tags.reasoning];
}

test.each([
  ['<think>why</think>سلام', 'سلام', 'why'],
  ['<think:6124c78e>a < b</think:6124c78e>Done', 'Done', 'a < b'],
  ['One <thinking>x</thinking>two<think>y</think>', 'One two', 'xy'],
  ['<think>never closed </thi', '', 'never closed </thi'],
  ['Done.\n <think>never closed', 'Done.\n ', 'never closed'],
  ['<think>why</think>| 5 | <think> |\n| 6 | <think> |', '| 5 | <think> |\n| 6 | <think> |', 'why'],
  ['\nThe user wants a total.</think>Done', 'Done', '\nThe user wants a total.'],
  ['The user guide is short.', 'The user guide is short.', ''],
  ['The', 'The', ''],
  ['a<b, <thin ice> and <thinker> <th', 'a<b, <thin ice> and <thinker> <th', ''],
])('parts %s in the same way wherever it is cut', (content, text, reasoning) => {
  fc.assert(fc.property(fc.array(fc.nat()), (cuts) => void expect(part(content, cuts)).toEqual([text, reasoning])));
});

test('once a server has closed a tag that it never opened, text waits for that tag, until an answer has none', () => {
  const habit = { startsInThought: false };
  expect(part('why</think>Done', [], habit)).toEqual(['Done', 'why']);
  fc.assert(
    fc.property(fc.array(fc.nat()), (cuts) => {
      expect(part('چرا؟ Hm.</think>Done', cuts, habit)).toEqual(['Done', 'چرا؟ Hm.']);
      expect(part('Cut off in mid-thought', cuts, habit, false)[0]).toBe('');
    }),
  );
  expect(part('No thought.', [3], habit)).toEqual(['No thought.', '']);
  expect(habit.startsInThought).toBe(false);
});

test('an answer is not held back on a server that sends its reasoning apart', () => {
  const tags = new ThinkTags({ startsInThought: true });
  tags.reasoning += 'Hm.';
  tags.add('The user');
  expect(tags.take()).toBe('The user');
});
