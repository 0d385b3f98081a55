import { Marked } from 'marked';
import { markExtension } from './emphasis';
import { escapeHtml } from './escape-html';

const LINK_PROTOCOLS = ['https:', 'http:', 'mailto:'];
const SIGN = '[-+−]';
const DOLLAR = String.raw`[A-Z]{1,2}\$`;
const NUMBER = String.raw`(?:${DOLLAR}|[$€£¥])?\p{Nd}+(?:[-–~/:.,٫٬]\p{Nd}+)*[%٪]?`;
/** An entity is matched first so that its digits are left alone. */
const FIGURE = new RegExp(String.raw`&#?\w+;|(?<![A-Za-z\p{Nd}])(?:(?:(?<!\p{L})${SIGN})?${NUMBER}|${DOLLAR})`, 'gu');
const STAYS_IN_ORDER = /^[\p{Nd}.,٫٬]+$|^&/u;

/** Right-to-left text would move a sign to the far side, and reverse the parts of a date or a range. */
function keepFiguresInOrder(html: string): string {
  return html.replace(FIGURE, (figure) => (STAYS_IN_ORDER.test(figure) ? figure : `<bdo dir="ltr">${figure}</bdo>`));
}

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
  // HTML shows as text. So does `[1]: note`, which as a link definition would vanish, and a single `~`.
  tokenizer: { html: asText, tag: asText, def: asText, del: asText },
  renderer: {
    text: (token) => keepFiguresInOrder(escapeHtml(token.text).replace(/&amp;(?=#?\w+;)/g, '&')),
    codespan: ({ text }) => `<code dir="ltr">${escapeHtml(text)}</code>`,
    // An image's address can carry data out without a click.
    image: ({ text }) => escapeHtml(text),
    link({ href, text, tokens, autolink }) {
      if (autolink) return linkHtml(href, text, escapeHtml(text));
      return linkHtml(href.replaceAll('&amp;', '&'), text, this.parser.parseInline(tokens));
    },
  },
});
