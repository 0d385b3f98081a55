import type { MarkedToken, Token, Tokens } from 'marked';
import { type Direction, directionOf } from './direction';
import { escapeHtml } from './escape-html';
import { inlineHtml } from './inline-html';

/** One element that is drawn whole. Equal keys mean equal HTML, so `draw` runs only for what changed. */
export interface Leaf {
  key: string;
  draw: () => string;
  /** What `draw` gave, once it has run. */
  html?: string;
}

/** One element whose children are compared one by one. */
export interface Branch {
  tag: string;
  attributes: string;
  children: BlockNode[];
}

export type BlockNode = Leaf | Branch;

interface Place {
  around: Direction;
  /** Lists within a list keep its direction, so that the bullets stay on one side. */
  inList: boolean;
  /** The last of these blocks is still being written. */
  unfinished: boolean;
}

const ALIGNMENT = { left: '', center: ' class="md-center"', right: ' class="md-end"' };

function textLeaf(tag: string, text: string, { around, unfinished }: Place): Leaf {
  return {
    key: `${tag} ${around} ${unfinished} ${text}`,
    draw: () => `<${tag} dir="${directionOf(text, around)}">${inlineHtml(text, unfinished)}</${tag}>`,
  };
}

function rowLeaf(cells: Tokens.TableCell[], direction: Direction): Leaf {
  const cellHtml = ({ text, header, align }: Tokens.TableCell): string => {
    const tag = header && text ? 'th' : 'td';
    // Equal shares keep the columns still as rows arrive; a column grows only for a word that does not fit.
    const width = header ? ` width="${Math.floor(100 / cells.length)}%"` : '';
    const own = directionOf(text, direction);
    const attributes = width + ALIGNMENT[align ?? 'left'] + (own === direction ? '' : ` dir="${own}"`);
    return `<${tag}${attributes}>${inlineHtml(text)}</${tag}>`;
  };
  return {
    key: `tr ${direction} ${cells.map((cell) => `${cell.align} ${cell.text}`).join('\n')}`,
    draw: () => `<tr>${cells.map(cellHtml).join('')}</tr>`,
  };
}

function tableNode({ header, rows }: Tokens.Table, { around }: Place): Branch {
  const direction = directionOf(header.map((cell) => cell.text).join(' '), around);
  const sections: Branch[] = [
    { tag: 'thead', attributes: '', children: [rowLeaf(header, direction)] },
    { tag: 'tbody', attributes: '', children: rows.map((row) => rowLeaf(row, direction)) },
  ];
  return {
    tag: 'div',
    attributes: ` class="md-scroll" dir="${direction}" tabindex="0"`,
    children: [{ tag: 'table', attributes: ` dir="${direction}"`, children: sections }],
  };
}

function itemTokens({ tokens, task, checked }: Tokens.ListItem): Token[] {
  if (!task) return tokens;
  const [first, ...rest] = tokens.filter((token) => token.type !== 'checkbox');
  const text = `${checked ? '☑' : '☐'} ${first && 'text' in first ? first.text.replace(/^\[.\] /, '') : ''}`;
  return [{ type: 'text', raw: text, text }, ...rest];
}

function listNode({ raw, items, ordered, start }: Tokens.List, place: Place): Branch {
  const around = place.inList ? place.around : directionOf(raw, place.around);
  const children = items.map((item, index) => {
    const unfinished = place.unfinished && index === items.length - 1;
    return { tag: 'li', attributes: '', children: nodesOf(itemTokens(item), { around, inList: true, unfinished }) };
  });
  const from = ordered && start !== 1 ? ` start="${start}"` : '';
  return { tag: ordered ? 'ol' : 'ul', attributes: ` dir="${around}"${from}`, children };
}

function nodeOf(token: MarkedToken, place: Place): BlockNode {
  switch (token.type) {
    case 'heading':
      return textLeaf(token.depth <= 3 ? 'h3' : 'h4', token.text, place);
    case 'hr':
      return { key: 'hr', draw: () => '<hr>' };
    case 'code':
      return {
        key: `pre ${token.text}`,
        draw: () => `<pre dir="ltr" tabindex="0"><code>${escapeHtml(token.text)}</code></pre>`,
      };
    case 'table':
      return tableNode(token, place);
    case 'list':
      return listNode(token, place);
    case 'blockquote': {
      const around = directionOf(token.text, place.around);
      return {
        tag: 'blockquote',
        attributes: ` dir="${around}"`,
        children: nodesOf(token.tokens, { ...place, around }),
      };
    }
    default:
      // An item's text is a paragraph in tight lists too, so a later blank line moves nothing.
      return textLeaf('p', 'text' in token ? token.text : token.raw, place);
  }
}

function nodesOf(tokens: Token[], place: Place): BlockNode[] {
  const blocks = tokens.filter((token) => token.type !== 'space');
  return blocks.map((token, index) =>
    nodeOf(token as MarkedToken, { ...place, unfinished: place.unfinished && index === blocks.length - 1 }),
  );
}

export function blockNodes(tokens: Token[], around: Direction, unfinished: boolean): BlockNode[] {
  return nodesOf(tokens, { around, inList: false, unfinished });
}
