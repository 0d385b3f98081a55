import { fold } from '@/lib/text/fold';
import { has, is, isSubject, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { CHANGING } from './change';
import { isRowCount, ORDERING, ROWS } from './filter';
import type { Earlier } from './meaning';
import { TOPICS } from './query';
import { onScreen } from './target';
import { before, isContent, opening } from './words';

export const ORDERS: Role[] = ['add', 'delete', 'undo', 'cancel', ...CHANGING, 'transfer', 'withdraw', 'deposit'];

/** Numbers that are sums of money, as opposed to a count of rows or a bound. */
export function sumsIn(tokens: readonly Token[], scene: Scene): Token[] {
  const isBound = (at: number): boolean =>
    is(before(tokens, at), 'over', 'under', 'atLeast', 'atMost', 'between') || is(tokens[at - 3], 'between');
  const counts = (at: number): boolean =>
    (has(tokens, ...ORDERING, 'show') || is(tokens[at + 1], 'row')) && isRowCount(tokens, at, scene);
  return tokens.filter((token, at) => token.quantity && !isBound(at) && !counts(at));
}

export function isQuestion(tokens: readonly Token[], scene: Scene): boolean {
  const first = opening(tokens);
  const opens = tokens.find((token) => !is(token, 'greeting', 'stop', 'and'));
  const showing =
    is(first, 'show', 'search') ||
    (has(tokens, 'show', 'search') && (scene.vocabulary.verbLast || sumsIn(tokens, scene).length === 0));
  const inverted = is(opens, 'whether') || (is(opens, 'copula') && has(tokens, 'question'));
  return (
    showing ||
    inverted ||
    has(tokens, 'howMuch', 'howMany', 'advice') ||
    tokens.some((token) => is(token, 'what') && !is(token, 'not', 'yes'))
  );
}

/** A negation, a plan or a wish. A word such as the Arabic for "lunch" and "tomorrow" counts only beside other goods. */
export function isUnreal(tokens: readonly Token[]): boolean {
  const wished = has(tokens, 'wish');
  if (has(tokens, 'mayI') ? !wished : wished && !has(tokens, ...ORDERS)) return true;
  if (has(tokens, 'ongoing') && !has(tokens, 'spent')) return true;
  const goods = tokens.filter((token) => isSubject(token) && !is(token, 'plan'));
  return tokens.some((token) => {
    if (
      !is(token, 'plan') ||
      is(token, 'polite', 'wish', 'set') ||
      (is(token, 'must') && has(tokens, 'becomes', 'set') && has(tokens, 'latest', 'it', 'row'))
    )
      return false;
    const elsewhere =
      goods.length > 0 &&
      tokens.filter(({ quantity }) => quantity).length < 2 &&
      !goods.some(({ topic }) => topic?.starter === token.topic?.starter);
    return (
      !isSubject(token) ||
      /\u064b/.test(token.text) ||
      (fold(token.text) === fold(token.stem) && elsewhere && !token.category)
    );
  });
}

/** Whether words with no verb of asking still ask: "coffee this month", "balance", "last 5", "and in July?". */
export function impliesQuestion(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): boolean {
  const ordered = tokens.some(
    (token) =>
      is(token, ...ORDERS) &&
      !(
        is(token, 'row', 'total') ||
        (is(token, 'transfer') && has(tokens, ...ORDERING, 'plural') && !has(tokens, 'to'))
      ),
  );
  if (ordered && !(has(tokens, 'transfer') && !has(tokens, 'to', 'from') && has(tokens, 'plural'))) return false;
  if (
    sumsIn(tokens, scene).length > 0 ||
    has(tokens, 'correction', 'no', 'insteadOf') ||
    (has(tokens, 'it') && onScreen(earlier))
  )
    return false;
  if (
    tokens.some(
      (token) =>
        is(token, ...TOPICS, ...ORDERING, 'question', 'all', 'over', 'under') && !is(token, 'filler', 'at', 'to'),
    )
  )
    return true;
  if (tokens.some((token) => is(token, 'plural') && is(token, ...ROWS) && !isContent(token))) return true;
  const dated = tokens.find(({ when }) => when);
  if (dated?.when && !dated.when.day) return !has(tokens, 'bought');
  const followsUp = earlier?.meaning.kind === 'read' && is(tokens[0], 'and');
  return followsUp || has(tokens, 'what') || (dated !== undefined && has(tokens, ...ROWS) && !tokens.some(isSubject));
}
