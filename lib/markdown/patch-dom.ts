import type { BlockNode, Branch } from './nodes';
import { sanitizedElements } from './sanitize';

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

function isSameBranch(before: BlockNode, after: Branch): before is Branch {
  return 'tag' in before && before.tag === after.tag && before.attributes === after.attributes;
}

function patchElement(parent: Element, element: Element, before: BlockNode, after: BlockNode): void {
  if ('key' in after && 'key' in before) {
    if (after.key === before.key) after.html = before.html;
    if (htmlOf(after) === before.html) return;
  }
  if ('tag' in after && isSameBranch(before, after)) {
    patchChildren(element, element.firstElementChild, before.children, after.children);
    return;
  }
  for (const wanted of sanitizedElements(htmlOf(after), parent.localName)) morph(element, wanted);
}

/** From `first` on, the children of `parent` show `before`. Afterwards they show `after`. */
export function patchChildren(parent: Element, first: Element | null, before: BlockNode[], after: BlockNode[]): void {
  let element = first;
  for (const [index, old] of before.entries()) {
    if (!element) break;
    const next = element.nextElementSibling;
    const node = after[index];
    if (node) patchElement(parent, element, old, node);
    else element.remove();
    element = next;
  }
  if (after.length <= before.length) return;
  const added = after.slice(before.length).map(htmlOf).join('');
  for (const child of sanitizedElements(added, parent.localName)) parent.append(child);
}
