import { is, type Role, type Token, textOf } from '../reading/token';
import { HAPPENED, isContent, LINKS } from './words';

const DESCRIBING: Role[] = ['digits', 'counter', 'hedge', 'vague', 'label', 'beyond', 'atm'];

/** The user's own words for a row: from the first telling word to the last, without what other fields have taken. */
export function descriptionOf(clause: readonly Token[], taken: ReadonlySet<Token>): string {
  const tells = (token: Token): boolean =>
    !taken.has(token) &&
    (isContent(token) ||
      token.accounts !== undefined ||
      (is(token, ...DESCRIBING) && !is(token, 'filler', 'amountField') && !(is(token, 'add') && is(token, 'counter'))));
  const span = clause.slice(Math.max(0, clause.findIndex(tells)), clause.findLastIndex(tells) + 1);
  const words: Token[] = [];
  let gap = true;
  for (const token of span) {
    const dropped =
      !tells(token) && (taken.has(token) || token.quantity || is(token, ...HAPPENED, 'add', 'me', 'account'));
    // After the clitic "for" the Arabic article loses a letter, which a word on its own needs back.
    const text =
      gap && token.glued && token.text.startsWith('ل') && !token.stem.startsWith('ل') ? `ا${token.text}` : token.text;
    if (!dropped) words.push({ ...token, text, glued: token.glued && !gap });
    else while (is(words.at(-1), ...LINKS, 'filler', 'mark', 'stop', 'and') && !isContent(words.at(-1))) words.pop();
    gap = Boolean(dropped);
  }
  return textOf(words).replace(/\s+/g, ' ');
}
