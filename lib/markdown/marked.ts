import { Marked } from 'marked';
import { markExtension } from './emphasis';
import { escapeHtml, textHtml } from './escape-html';
import { findTable } from './table-source';

const LINK_PROTOCOLS = ['https:', 'http:', 'mailto:'];
/** Marked knows only Latin punctuation as the end of a bare address. */
const AFTER_ADDRESS = /[،؛؟»].*/;
/** Dashes under a line are a rule: as a heading's underline they would turn a sentence that is already shown into one. */
const UNDERLINED = /^[^\n]+\n {0,3}=+ *(?:\n|$)/;

function linkHtml(href: string, label: string, labelHtml: string): string {
  const url = URL.canParse(href) ? new URL(href) : null;
  if (!url || !LINK_PROTOCOLS.includes(url.protocol)) return labelHtml;
  const place = url.host || url.pathname;
  const isPlain = label.replace(/^https?:\/\//, '').split(/[/?#]/)[0] === place;
  const address = escapeHtml(url.href);
  const attributes = `href="${address}" title="${address}" target="_blank" rel="noopener noreferrer"`;
  if (isPlain) return `<a ${attributes} dir="ltr">${labelHtml}</a>`;
  return `<a ${attributes}>${labelHtml || escapeHtml(place)}</a> <span class="md-host" dir="ltr">(${escapeHtml(place)})</span>`;
}

const asText = (): undefined => undefined;

/** The one configured instance. Blocks become nodes in block-nodes.ts; these renderers draw what is inside them. */
export const marked = new Marked({
  async: false,
  gfm: true,
  breaks: true,
  extensions: [markExtension],
  tokenizer: {
    // HTML shows as text. So does `[1]: note`, which as a link definition would vanish, and a single `~`.
    html: asText,
    tag: asText,
    def: asText,
    del: asText,
    table: findTable,
    lheading: (source) => (UNDERLINED.test(source) ? false : undefined),
  },
  renderer: {
    text: (token) => textHtml(token.text),
    codespan: ({ text }) => `<code dir="ltr">${escapeHtml(text)}</code>`,
    // An image's address can carry data out without a click.
    image({ tokens }) {
      return this.parser.parseInline(tokens);
    },
    link({ href, text, tokens, autolink }) {
      if (!autolink) return linkHtml(href.replaceAll('&amp;', '&'), text, this.parser.parseInline(tokens));
      const address = text.replace(AFTER_ADDRESS, '');
      return (
        linkHtml(href.replace(AFTER_ADDRESS, ''), address, escapeHtml(address)) + escapeHtml(text.slice(address.length))
      );
    },
  },
});
