import type { BlockNode } from './nodes';

const GROUP_SIZE = 12;

/** The browser visits every sibling of an element that changes, but passes over an unchanged parent whole. */
export function inBatches<Item>(items: Item[]): Item[][] {
  const batches: Item[][] = [];
  for (let start = 0; start < items.length; start += GROUP_SIZE) batches.push(items.slice(start, start + GROUP_SIZE));
  return batches;
}

/** Past the length of a usual reply, blocks stand in groups. A block's place depends only on its number, so it never moves. */
export function inGroups(blocks: BlockNode[]): BlockNode[] {
  const [first = [], ...later] = inBatches(blocks);
  return first.concat(later.map((children) => ({ tag: 'div', attributes: ' class="md-group"', children })));
}
