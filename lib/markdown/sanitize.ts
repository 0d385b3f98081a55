import createPurifier, { type DOMPurify } from 'dompurify';

const BLOCK_TAGS = ['p', 'h3', 'h4', 'hr', 'pre', 'blockquote', 'ul', 'ol', 'li', 'div'];
const TABLE_TAGS = ['table', 'thead', 'tbody', 'tr', 'th', 'td'];
const INLINE_TAGS = ['strong', 'em', 'del', 'code', 'a', 'br', 'span', 'bdo'];

/** DOMPurify's iterators stay on a document until they are collected, and slow every later change to it. */
const USES_PER_DOCUMENT = 32;

let shared: DOMPurify | undefined;
let inert: { document: Document; uses: number } | undefined;

function inertDocument(): Document {
  if (!inert || inert.uses === USES_PER_DOCUMENT)
    inert = { document: document.implementation.createHTMLDocument(), uses: 0 };
  inert.uses += 1;
  return inert.document;
}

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
 * The only way from HTML to nodes. They are parsed in a document where nothing loads or runs,
 * inside a `parentTag` so that rows and items keep their meaning, and pass DOMPurify there.
 */
export function sanitizedFragment(html: string, parentTag: string): DocumentFragment {
  shared ??= configuredPurifier();
  const parent = inertDocument().createElement(parentTag);
  parent.innerHTML = html;
  shared.sanitize(parent);
  const fragment = document.createDocumentFragment();
  while (parent.firstChild) fragment.append(parent.firstChild);
  return fragment;
}
