import { has, is, isSubject, isUnknown, type Role, type Token, textOf } from '../reading/token';
import type { Scene } from '../scene';
import { plainText } from '../wording/markdown';
import { type Reply, reply } from './meaning';

export const LINKS: Role[] = ['to', 'from', 'at', 'for', 'with', 'via', 'price', 'object', 'filedUnder'];
export const HAPPENED: Role[] = ['spent', 'bought', 'received', 'sold', 'got', 'did', 'refund'];
const IDLE: Role[] = ['filler', 'me', 'copula', 'polite', 'wish', 'greeting', 'thanks', 'correction', 'ezafe'];

/** Carries no meaning of its own: a filler, a courtesy or a mark. */
export function isIdle(token: Token): boolean {
  return is(token, ...IDLE, 'stop', 'mark', 'question') && !isSubject(token) && !is(token, 'it', 'row', 'entered');
}

/** Could be part of a description. */
export function isContent(token: Token | undefined): boolean {
  return isSubject(token) || isUnknown(token) || is(token, 'quoted') || (is(token, 'someone') && !is(token, 'me'));
}

export function amountsIn(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ quantity }) => quantity);
}

/** The place of the first amount, or -1. */
export function amountAt(tokens: readonly Token[]): number {
  return tokens.findIndex(({ quantity }) => quantity);
}

export function hasAmount(tokens: readonly Token[]): boolean {
  return amountAt(tokens) >= 0;
}

/** The first token that says something. */
export function opening(tokens: readonly Token[]): Token | undefined {
  return tokens.find((token) => !isIdle(token) && !is(token, 'yes', 'no', 'and'));
}

/** The token before this position, looking past fillers such as "my" and "the". */
export function before(tokens: readonly Token[], at: number): Token | undefined {
  return tokens
    .slice(Math.max(0, at - 4), at)
    .findLast((token) => !is(token, 'filler', 'ezafe') || is(token, ...LINKS, 'row'));
}

/** What is left of a short answer once the words around its point are gone. */
export function gist(tokens: readonly Token[]): Token[] {
  const around: Role[] = [...LINKS, 'it', 'row', 'spent', 'amountField', 'account', 'id', 'nth'];
  return tokens.filter((token) => token.accounts || (!isIdle(token) && !is(token, ...around)));
}

/** A number with a minus sign. A dash between words, as in "coffee - 18", is not one. */
export function isNegative(tokens: readonly Token[], at: number): boolean {
  const [sign, number] = [tokens[at - 1], tokens[at]];
  return Boolean(number?.quantity && number.glued) && /^[-−]$/.test(sign?.text ?? '') && !sign?.glued;
}

export function saysYes(tokens: readonly Token[], ...echoed: Role[]): boolean {
  const agrees = (token: Token): boolean => is(token, 'yes', ...echoed);
  return !has(tokens, 'question') && tokens.some(agrees) && gist(tokens).every(agrees);
}

export function saysNo(tokens: readonly Token[]): boolean {
  return has(tokens, 'no', 'cancel') && gist(tokens).every((token) => is(token, 'no', 'cancel'));
}

/** Cuts before each token for which `cuts` holds. */
export function splitBefore(tokens: readonly Token[], cuts: (token: Token, at: number) => boolean): Token[][] {
  const parts: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (at === 0 || cuts(token, at)) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}

export function quoted(tokens: readonly Token[]): string {
  return plainText(textOf(tokens).slice(0, 80));
}

export function cannotPlace(tokens: readonly Token[], { say }: Scene): Reply {
  const key = tokens.some(({ when }) => when === null) ? 'badDate' : 'unplaced';
  return reply(say(key, { words: quoted(tokens) }));
}
