import { blockNodes } from './block-nodes';
import type { Direction } from './direction';
import { inGroups } from './groups';
import { lexBlocks, settledBlocks } from './lex-blocks';
import type { BlockNode } from './nodes';
import { patchChildren } from './patch-dom';
import type { Unfinished } from './unfinished';
import { holdBackUnfinished, mendCutOff } from './unfinished-blocks';

/** Shows the whole text so far. */
export type ShowMarkdown = (text: string, unfinished: Unfinished) => void;

/**
 * Takes over the children of `root`. Each call reads only the text after the last settled block,
 * and touches only the blocks, rows and items that changed. `around` is the direction of wordless or mixed blocks.
 */
export function markdownView(root: Element, around: Direction): ShowMarkdown {
  let settledText = '';
  let settledNodes: BlockNode[] = [];
  let shown: BlockNode[] = [];
  root.replaceChildren();

  return (text, unfinished) => {
    const whole = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    if (whole.slice(0, settledText.length) !== settledText) {
      root.replaceChildren();
      [settledText, settledNodes, shown] = ['', [], []];
    }
    const rest = whole.slice(settledText.length);
    const source = unfinished === 'cut' ? mendCutOff(rest) : unfinished ? holdBackUnfinished(rest) : rest;
    const tokens = lexBlocks(source);
    const nodes = blockNodes(tokens, around, !source.endsWith('\n\n') && unfinished);
    const wanted = inGroups(settledNodes.concat(nodes));
    patchChildren(root, shown, wanted);
    shown = wanted;

    const settled = settledBlocks(tokens, source);
    const count = tokens.slice(0, settled.count).filter((token) => token.type !== 'space').length;
    settledText = whole.slice(0, settledText.length + settled.length);
    for (const node of nodes.slice(0, count)) settledNodes.push(node);
  };
}
