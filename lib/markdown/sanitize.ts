import createPurifier, { type DOMPurify } from 'dompurify';

const BLOCK_TAGS = ['p', 'h3', 'h4', 'hr', 'pre', 'blockquote', 'ul', 'ol', 'li', 'div'];
const TABLE_TAGS = ['table', 'thead', 'tbody', 'tr', 'th', 'td'];
const INLINE_TAGS = ['strong', 'em', 'del', 'code', 'a', 'br', 'span', 'bdo'];

let shared: DOMPurify | undefined;

function configuredPurifier(): DOMPurify {
  const purifier = createPurifier(window);
  purifier.setConfig({
    IN_PLACE: true,
    ALLOWED_TAGS: [...BLOCK_TAGS, ...TABLE_TAGS, ...INLINE_TAGS],
    ALLOWED_ATTR: ['dir', 'class', 'href', 'title', 'target', 'rel', 'start', 'width', 'tabindex'],
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
  });
  return purifier;
}

/**
 * The only way from HTML to elements. They are parsed in a document where nothing loads or runs,
 * inside a `parentTag` so that rows and items keep their meaning, and pass DOMPurify there.
 */
export function sanitizedElements(html: string, parentTag: string): Element[] {
  shared ??= configuredPurifier();
  // A new document each time: DOMPurify's iterators stay on theirs until collected, and slow every later change to it.
  const parent = document.implementation.createHTMLDocument().createElement(parentTag);
  parent.innerHTML = html;
  shared.sanitize(parent);
  return Array.from(parent.children);
}
