import type { Token, TokenizerAndRendererExtension } from 'marked';
import { canPair, type Mark, reachOf, readMark } from './marks';
import type { Unfinished } from './unfinished';

interface MarkToken {
  type: 'mark';
  raw: string;
  html: string;
}

/** A mark while it is being paired. `free` counts its characters that format nothing yet. */
interface Pairing extends Mark {
  index: number;
  free: number;
  opens: string[];
  closes: string[];
}

/** Older openers are forgotten, which keeps pairing linear. */
const MAX_OPEN = 8;
const CONTEXT = 24;
/** The most words that a stream holds back, to see whether `**1234` starts a bold amount or is a card. */
const MAX_HELD_WORDS = 6;
const PADDING = /[\s\u200b\u200c]/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** Lets marked find the marks outside code, escapes and addresses, and leaves their pairing to `pairMarks`. */
export const markExtension: TokenizerAndRendererExtension = {
  name: 'mark',
  level: 'inline',
  tokenizer(source) {
    const raw = /^(?:\*+|_+|~{2,})/.exec(source)?.[0];
    return raw === undefined ? undefined : ({ type: 'mark', raw, html: raw } satisfies MarkToken);
  },
  renderer: (token) => token.html,
};

function tagsOf({ char }: Mark, size: number): string[] {
  if (char === '~') return ['del'];
  return size === 3 ? ['em', 'strong'] : [size === 2 ? 'strong' : 'em'];
}

/** Whether at most `limit` words of one line stand between two tokens. */
function isWithin(limit: number, tokens: Token[], from: number, to: number): boolean {
  if (limit === Infinity) return true;
  let text = '';
  for (let index = from + 1; index < to; index += 1) {
    text += tokens[index]?.raw;
    if (text.includes('\n') || text.trim().split(/\s+/, limit + 1).length > limit) return false;
  }
  return true;
}

function findOpener(open: Pairing[], closer: Pairing, tokens: Token[]): number {
  const fits = (opener: Pairing): boolean =>
    canPair(opener, closer) &&
    isWithin(reachOf(opener, closer), tokens, opener.index, closer.index) &&
    !(closer.index - opener.index === 2 && tokens[opener.index + 1]?.raw.trim() === '');
  const twin = open.findLastIndex((opener) => fits(opener) && opener.length === closer.length);
  if (twin >= 0) return twin;
  return open.findLastIndex(
    (opener) => fits(opener) && (opener.free === closer.free || opener.free === 3 || closer.free === 3),
  );
}

function close(open: Pairing[], closer: Pairing, tokens: Token[]): void {
  while (closer.free > 0) {
    const position = findOpener(open, closer, tokens);
    const opener = open[position];
    if (!opener) return;
    const size = Math.min(opener.free, closer.free);
    opener.opens.unshift(...tagsOf(opener, size));
    closer.closes.push(...tagsOf(opener, size).reverse());
    opener.free -= size;
    closer.free -= size;
    open.length = opener.free > 0 ? position + 1 : position;
  }
}

/** Takes the blanks out from inside the marks. They stay, outside, only where they part two words. */
function takePadding(inner: Token | undefined, side: 'start' | 'end', outer: string): string {
  if (inner?.type !== 'text') return '';
  const text: string = inner.text;
  let count = 0;
  while (PADDING.test(text.charAt(side === 'start' ? count : text.length - 1 - count))) count += 1;
  if (count === 0) return '';
  inner.text = side === 'start' ? text.slice(count) : text.slice(0, -count);
  if (!LETTER_OR_DIGIT.test(outer)) return '';
  return side === 'start' ? text.slice(0, count) : text.slice(-count);
}

function htmlOf({ char, length, size, free, opens, closes, index }: Pairing, tokens: Token[]): string {
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  const mask = char.repeat(length - size);
  const closing = closes.map((tag) => `</${tag}>`).join('');
  const opening = opens.map((tag) => `<${tag}>`).join('');
  return [
    closing && mask + closing + takePadding(previous, 'end', next?.raw.charAt(0) ?? ''),
    char.repeat(closing || opening ? free : length),
    opening && takePadding(next, 'start', previous?.raw.slice(-1) ?? '') + opening + mask,
  ].join('');
}

/** While text streams, an opener is trusted unless it looks like data. At the end, only `**` before a word is. */
function staysOpen(opener: Pairing, next: Token | undefined, unfinished: Unfinished): boolean {
  if (unfinished) return !opener.doubtful;
  return opener.char === '*' && opener.length === 2 && /^\p{L}/u.test(next?.raw ?? '');
}

/** The next few words will tell whether this opener is data. Until then, either way of showing it could be wrong. */
function isUndecided({ doubtful, betweenNumbers, reach, index }: Pairing, tokens: Token[]): boolean {
  return doubtful && !betweenNumbers && isWithin(Math.min(reach, MAX_HELD_WORDS), tokens, index, tokens.length);
}

/** Marks at the very end that close nothing are the start of something that never came. */
function lengthWithoutLooseEnd(marks: Pairing[], tokens: Token[]): number {
  const closer = marks.findLast((mark) => mark.closes.length > 0);
  return (
    Math.max(
      closer?.index ?? -1,
      tokens.findLastIndex(({ type, raw }) => type !== 'mark' && raw.trim()),
    ) + 1
  );
}

/** Turns paired marks into tags, in place. Every other mark stays the text it was. */
export function pairMarks(tokens: Token[], unfinished: Unfinished): void {
  const marks: Pairing[] = [];
  let open: Pairing[] = [];
  tokens.forEach((token, index) => {
    if (token.type === 'link' || token.type === 'image') pairMarks(token.tokens ?? [], false);
    if (token.type === 'br') open = open.filter((opener) => opener.size > 1);
    if (token.type !== 'mark') return;
    const before = tokens[index - 1]?.raw.slice(-CONTEXT) ?? '';
    const mark = readMark(token.raw, before, tokens[index + 1]?.raw.slice(0, CONTEXT) ?? '');
    const pairing: Pairing = { ...mark, index, free: mark.size, opens: [], closes: [] };
    marks.push(pairing);
    if (mark.canClose) close(open, pairing, tokens);
    if (mark.canOpen && pairing.closes.length === 0 && open.push(pairing) > MAX_OPEN) open.shift();
  });

  if (unfinished === 'cut') tokens.length = lengthWithoutLooseEnd(marks, tokens);
  else if (unfinished) tokens.length = open.find((mark) => isUndecided(mark, tokens))?.index ?? tokens.length;
  const isShown = (mark: Pairing): boolean => mark.index < tokens.length;
  let end = '';
  for (const opener of open.filter((mark) => isShown(mark) && staysOpen(mark, tokens[mark.index + 1], unfinished))) {
    const tags = tagsOf(opener, opener.free);
    opener.opens.unshift(...tags);
    opener.free = 0;
    for (const tag of tags) end = `</${tag}>${end}`;
  }
  for (const mark of marks.filter(isShown)) (tokens[mark.index] as MarkToken).html = htmlOf(mark, tokens);
  if (end) tokens.push({ type: 'mark', raw: '', html: end });
}
