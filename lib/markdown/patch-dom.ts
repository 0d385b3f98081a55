import type { BlockNode, Branch } from './nodes';
import { isPlainText, nodesOfHtml } from './nodes-of-html';

function htmlOf(node: BlockNode): string {
  if ('tag' in node) return `<${node.tag}${node.attributes}>${node.children.map(htmlOf).join('')}</${node.tag}>`;
  node.html ??= node.draw();
  return node.html;
}

/** Makes `live` equal to `wanted` with the fewest changes, so that a selection in a growing paragraph survives. */
function morph(live: ChildNode, wanted: ChildNode): void {
  if (live instanceof Text && wanted instanceof Text) {
    if (!wanted.data.startsWith(live.data)) live.data = wanted.data;
    else if (wanted.length > live.length) live.appendData(wanted.data.slice(live.length));
  } else if (!live.isEqualNode(wanted)) {
    if (live.cloneNode().isEqualNode(wanted.cloneNode())) morphChildren(live, wanted);
    else live.replaceWith(wanted);
  }
}

function morphChildren(live: ChildNode, wanted: ChildNode): void {
  const current = Array.from(live.childNodes);
  const next = Array.from(wanted.childNodes);
  next.forEach((child, index) => {
    const existing = current[index];
    if (existing) morph(existing, child);
    else live.appendChild(child);
  });
  for (const extra of current.slice(next.length)) extra.remove();
}

/** Text joins the text before it, as it would in a fresh render. */
function append(element: Element, html: string): void {
  const last = element.lastChild;
  if (last instanceof Text && isPlainText(html)) {
    last.appendData(html);
    return;
  }
  const added = nodesOfHtml(html, element.localName);
  const first = added.firstChild;
  const joins = last instanceof Text && first instanceof Text;
  if (joins) first.remove();
  // Elements first: Chromium shapes a block at once when its text changes, unless the block is already waiting for layout.
  element.append(added);
  if (joins) last.appendData(first.data);
}

/** Most updates only add to the end of an element, and then only what is added becomes nodes. */
function redraw(element: Element, before: string, after: string, parentTag: string): void {
  const closing = `</${element.localName}>`;
  const kept = before.slice(0, -closing.length);
  if (before.endsWith(closing) && after.startsWith(kept)) append(element, after.slice(kept.length, -closing.length));
  else morph(element, nodesOfHtml(after, parentTag).firstChild as ChildNode);
}

function isSameBranch(before: BlockNode, after: Branch): before is Branch {
  return 'tag' in before && before.tag === after.tag && before.attributes === after.attributes;
}

/** Whether `after` shows what `before` does. It takes over what was drawn, so that nothing is drawn twice. */
function isUnchanged(before: BlockNode, after: BlockNode): boolean {
  if (before === after) return true;
  if ('tag' in after) {
    if (!isSameBranch(before, after) || before.children.length !== after.children.length) return false;
    return before.children.every((child, index) => isUnchanged(child, after.children[index] as BlockNode));
  }
  if ('tag' in before) return false;
  if (after.key === before.key) after.html = before.html;
  return htmlOf(after) === before.html;
}

/** The children of `parent` show `before`. Afterwards they show `after`. */
export function patchChildren(parent: Element, before: BlockNode[], after: BlockNode[]): void {
  for (let extra = before.length - after.length; extra > 0; extra -= 1) parent.lastElementChild?.remove();
  before.forEach((old, index) => {
    const node = after[index];
    const element = node && !isUnchanged(old, node) && parent.children[index];
    if (!element) return;
    if ('tag' in node && isSameBranch(old, node)) patchChildren(element, old.children, node.children);
    else redraw(element, htmlOf(old), htmlOf(node), parent.localName);
  });
  for (const node of after.slice(before.length)) parent.append(nodesOfHtml(htmlOf(node), parent.localName));
}
