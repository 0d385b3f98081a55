import type { MarkedToken, Token, Tokens } from 'marked';
import { type Direction, directionOf } from './direction';
import { numberingOf } from './eastern-lists';
import { escapeHtml } from './escape-html';
import { inlineHtml } from './inline-html';
import type { BlockNode, Branch, Leaf } from './nodes';
import { piecesOf } from './pieces';
import { tableNode } from './table-node';
import type { Unfinished } from './unfinished';

interface Place {
  around: Direction;
  /** Lists within a list keep its direction, so that the bullets stay on one side. */
  inList: boolean;
  /** The last of these blocks is still being written. */
  unfinished: Unfinished;
}

function spans(
  pieces: string[],
  unfinished: Unfinished,
  draw: (piece: string, isGrowing: Unfinished) => string,
): Leaf[] {
  return pieces.map((piece, index) => {
    const isGrowing = index === pieces.length - 1 && unfinished;
    return { key: `span ${isGrowing} ${piece}`, draw: () => `<span>${draw(piece, isGrowing)}</span>` };
  });
}

function textNode(tag: string, text: string, { around, unfinished }: Place): BlockNode {
  const attributes = (): string => ` dir="${directionOf(text, around, unfinished)}"`;
  const pieces = piecesOf(text);
  if (pieces.length > 1) return { tag, attributes: attributes(), children: spans(pieces, unfinished, inlineHtml) };
  return {
    key: `${tag} ${around} ${unfinished} ${text}`,
    draw: () => `<${tag}${attributes()}>${inlineHtml(text, unfinished)}</${tag}>`,
  };
}

function codeNode(text: string): Branch {
  const code = { tag: 'code', attributes: '', children: spans(piecesOf(text), false, escapeHtml) };
  return { tag: 'pre', attributes: ' dir="ltr" tabindex="0"', children: [code] };
}

function itemTokens({ tokens, task, checked }: Tokens.ListItem): Token[] {
  if (!task) return tokens;
  const [first, ...rest] = tokens.filter((token) => token.type !== 'checkbox');
  const text = `${checked ? '☑' : '☐'} ${first && 'text' in first ? first.text.replace(/^\[.\] /, '') : ''}`;
  return [{ type: 'text', raw: text, text }, ...rest];
}

function listNode({ raw, items, ordered, start }: Tokens.List, place: Place): Branch {
  const around = place.inList ? place.around : directionOf(raw, place.around, place.unfinished);
  const children = items.map((item, index) => {
    const unfinished = index === items.length - 1 && place.unfinished;
    return { tag: 'li', attributes: '', children: nodesOf(itemTokens(item), { around, inList: true, unfinished }) };
  });
  const from = ordered && start !== 1 ? ` start="${start}"` : '';
  return { tag: ordered ? 'ol' : 'ul', attributes: ` dir="${around}"${from}${numberingOf(raw)}`, children };
}

function nodeOf(token: MarkedToken, place: Place): BlockNode {
  switch (token.type) {
    case 'heading':
      return textNode(token.depth <= 3 ? 'h3' : 'h4', token.text, place);
    case 'hr':
      return { key: 'hr', draw: () => '<hr>' };
    case 'code':
      return codeNode(token.text);
    case 'table':
      return tableNode(token.raw, place.around, place.unfinished === 'cut');
    case 'list':
      return listNode(token, place);
    case 'blockquote': {
      const around = directionOf(token.text, place.around, place.unfinished);
      return {
        tag: 'blockquote',
        attributes: ` dir="${around}"`,
        children: nodesOf(token.tokens, { ...place, around }),
      };
    }
    default:
      // An item's text is a paragraph in tight lists too, so a later blank line moves nothing.
      return textNode('p', 'text' in token ? token.text : token.raw, place);
  }
}

function nodesOf(tokens: Token[], place: Place): BlockNode[] {
  const blocks = tokens.filter((token) => token.type !== 'space');
  return blocks.map((token, index) =>
    nodeOf(token as MarkedToken, { ...place, unfinished: index === blocks.length - 1 && place.unfinished }),
  );
}

export function blockNodes(tokens: Token[], around: Direction, unfinished: Unfinished): BlockNode[] {
  return nodesOf(tokens, { around, inList: false, unfinished });
}
