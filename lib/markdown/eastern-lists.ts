import type { Token, Tokens } from 'marked';
import { toLatinDigits } from '@/lib/text/digits';

const ITEM_START = /^(?=[٠-٩۰-۹]{1,2}[.)] +\S)/m;
const MARKER = /^([٠-٩۰-۹]+)[.)] +/;

function itemOf(raw: string): Tokens.ListItem {
  const text = raw.replace(MARKER, '').trimEnd();
  return { type: 'list_item', raw, text, task: false, loose: false, tokens: [{ type: 'text', raw: text, text }] };
}

/** Markdown numbers its lists in Latin digits only, so `۱. قهوه` arrives as a line of a paragraph. */
export function withEasternLists(token: Token): Token[] {
  const start = token.type === 'paragraph' ? token.raw.search(ITEM_START) : -1;
  if (start < 0) return [token];
  const [intro, raw] = [token.raw.slice(0, start), token.raw.slice(start)];
  const first = Number(toLatinDigits(MARKER.exec(raw)?.[1] ?? ''));
  const list: Token = {
    type: 'list',
    raw,
    ordered: true,
    start: first,
    loose: false,
    items: raw.split(ITEM_START).map(itemOf),
  };
  return intro ? [{ type: 'paragraph', raw: intro, text: intro.trim(), tokens: [] }, list] : [list];
}

/** The class that draws a list's numbers in the digits that they were written in. */
export function numberingOf(raw: string): string {
  if (!MARKER.test(raw)) return '';
  return ` class="${/^[۰-۹]/.test(raw) ? 'md-persian' : 'md-arabic'}"`;
}
