import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ThinkTags } from './think-tags';

function part(content, cuts = []) {
  const tags = new ThinkTags();
  const edges = [0, ...cuts.map((cut) => cut % content.length).sort((a, b) => a - b), content.length];
  let text = '';
  for (const [index, edge] of edges.slice(1).entries()) {
    tags.add(content.slice(edges[index], edge));
    text += tags.take();
  }
  tags.end();
  return [text + tags.take(), tags.reasoning];
}

test.each([
  ['<think>why</think>سلام', 'سلام', 'why'],
  ['<think:6124c78e>a < b</think:6124c78e>Done', 'Done', 'a < b'],
  ['One <thinking>x</thinking>two<think>y</think>', 'One two', 'xy'],
  ['<think>never closed </thi', '', 'never closed </thi'],
  ['a<b, <thin ice> and <thinker> <th', 'a<b, <thin ice> and <thinker> <th', ''],
])('parts %s in the same way wherever it is cut', (content, text, reasoning) => {
  fc.assert(fc.property(fc.array(fc.nat()), (cuts) => void expect(part(content, cuts)).toEqual([text, reasoning])));
});

test('takes unsent text before a lone closing tag for reasoning', () => {
  expect(part('why</think>Done')).toEqual(['Done', 'why']);
});
