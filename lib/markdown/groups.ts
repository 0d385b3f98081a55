import type { BlockNode } from './nodes';

const GROUP_SIZE = 12;

/**
 * The browser visits every sibling of a block that changes, so past the length of a usual reply, blocks stand in groups
 * that it can pass over whole. A block's place depends only on its number, so it never moves.
 */
export function inGroups(blocks: BlockNode[]): BlockNode[] {
  const nodes = blocks.slice(0, GROUP_SIZE);
  for (let start = GROUP_SIZE; start < blocks.length; start += GROUP_SIZE) {
    nodes.push({ tag: 'div', attributes: ' class="md-group"', children: blocks.slice(start, start + GROUP_SIZE) });
  }
  return nodes;
}
