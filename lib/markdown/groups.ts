import { batches } from '@/lib/lists/batches';
import type { BlockNode } from './nodes';

/** The browser visits every sibling of an element that changes, but passes over an unchanged parent whole. */
export const GROUP_SIZE = 12;

/** Past the length of a usual reply, blocks stand in groups. A block's place depends only on its number, so it never moves. */
export function inGroups(blocks: BlockNode[]): BlockNode[] {
  const [first = [], ...later] = batches(blocks, GROUP_SIZE);
  return first.concat(later.map((children) => ({ tag: 'div', attributes: ' class="md-group"', children })));
}
