import { sanitizedFragment } from './sanitize';

const MAX_SHAPES = 200;
/** Longer markup seldom comes twice. */
const MAX_SHAPE_LENGTH = 1000;
/** Text is escaped before it gets here, so each `<` starts a tag and each `>` ends one. */
const TEXT = /(?<=^|>)[^<]+/g;
const SLOT = /(\d+);/g;
/** Only the parser knows what these become. */
const NOT_LITERAL = /[&\0]/;

const shapes = new Map<string, DocumentFragment>();

function copyOfShape(shape: string, parentTag: string): Node {
  const key = parentTag + shape;
  const known = shapes.get(key);
  if (known) return known.cloneNode(true);
  if (shapes.size === MAX_SHAPES) shapes.clear();
  const fragment = sanitizedFragment(shape, parentTag);
  shapes.set(key, fragment);
  return fragment.cloneNode(true);
}

function fillSlots(parent: Node, texts: string[]): void {
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) node.data = node.data.replace(SLOT, (_slot, index) => texts[index] ?? '');
    else fillSlots(node, texts);
  }
}

/** Whether this HTML reads the same as plain text. */
export function isPlainText(html: string): boolean {
  return !html.includes('<') && !NOT_LITERAL.test(html);
}

/**
 * Rows, items and paragraphs repeat the same markup around other words. Each such shape is parsed and sanitised once,
 * and its copies take their words as text nodes, which are never read as HTML.
 */
export function nodesOfHtml(html: string, parentTag: string): Node {
  if (NOT_LITERAL.test(html)) return sanitizedFragment(html, parentTag);
  const texts: string[] = [];
  const shape = html.replace(TEXT, (text) => `${texts.push(text) - 1};`);
  if (shape.length > MAX_SHAPE_LENGTH) return sanitizedFragment(html, parentTag);
  const copy = copyOfShape(shape, parentTag);
  fillSlots(copy, texts);
  return copy;
}
