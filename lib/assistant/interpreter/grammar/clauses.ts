import { wholeOf } from '../reading/numbers';
import { has, is, isSubject, isUnknown, type Token } from '../reading/token';
import { FOOD, isSeller, namesCategory } from './categories';
import { withoutAskingPrice } from './prices';
import { amountAt, amountsIn, isContent, splitBefore } from './words';

function asCount(token: Token): Token {
  return { ...token, quantity: undefined, roles: ['digits'] };
}

function isUpTo(token: Token | undefined, limit: number): boolean {
  return (wholeOf(token) ?? Number.POSITIVE_INFINITY) <= limit;
}

/** A number that is never money: "2 kg", "3 coffees", "bought 2 pizza", "bus number 42". */
function isPlainlyCount(tokens: readonly Token[], at: number): boolean {
  const [previous, token, next, after] = [tokens[at - 1], tokens[at], tokens[at + 1], tokens[at + 2]];
  if (wholeOf(token) === undefined) return false;
  if (
    is(next, 'counter') ||
    (is(next, 'nth') && /^[a-z]/.test(next?.text ?? '')) ||
    next?.values.unit ||
    is(previous, 'id')
  )
    return true;
  const goods = isContent(after) && (isUnknown(next) || isSubject(next)) && !is(next, 'plural') ? after : next;
  // In "bread 5 eggs 12" the 5 may be the price of the bread.
  const mayBePrice = previous && isSubject(previous) && !isSeller(previous) && isSubject(goods);
  if (isUpTo(token, 12) && is(goods, 'plural')) return !mayBePrice;
  return isUpTo(token, 10) && is(previous, 'bought', 'did', 'got') && isContent(next) && !is(next, 'vague');
}

/** A number that is not money when the clause has another: "2 latte 36", "room 12", "at 5 pm". */
function isLikelyCount(tokens: readonly Token[], at: number): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (wholeOf(token) !== undefined && is(previous, 'label')) return true;
  if (isUpTo(token, 20) && is(previous, 'model')) return true;
  if (isUpTo(token, 12) && (is(next, 'oClock') || is(previous, 'at'))) return true;
  if (isUpTo(token, isContent(previous) ? 100 : 10) && is(next, 'price') && tokens[at + 2]?.quantity) return true;
  // "New" is listed as an order to add.
  return isUpTo(token, 10) && isContent(is(next, 'add') ? tokens[at + 2] : next) && !isContent(previous);
}

function withoutCounts(tokens: readonly Token[], isCount: typeof isPlainlyCount): Token[] {
  return tokens.map((token, at) => (isCount(tokens, at) ? asCount(token) : token));
}

/** "Lunch 2 burgers 45" reads as one item or as two. */
function mayCountNext(tokens: readonly Token[]): boolean {
  const [first, second, third] = amountsIn(tokens);
  const at = first ? tokens.indexOf(first) : -1;
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  const heads =
    previous && (isSeller(previous) || namesCategory(previous) || previous.topic?.starter === 'restaurants');
  const isCounted = is(next, 'plural') || (heads && FOOD.includes(next?.topic?.starter ?? ''));
  const isFew = isUpTo(first, heads ? 5 : 3) && Number(second?.quantity?.value) >= 5 * (wholeOf(first) ?? 0);
  return !third && isSubject(previous) && Boolean(isCounted) && isFew;
}

/** "coffee 18 taxi 30" and "18 coffee 30 taxi" are two items each, though nothing stands between them. */
function splitRun(tokens: Token[]): Token[][] {
  if (amountsIn(tokens).length < 2 || mayCountNext(tokens)) return [tokens];
  const gaps = splitBefore([...tokens.slice(0, 1), ...tokens], (token, at) => at > 0 && Boolean(token.quantity));
  const names = (gap: Token[]): boolean =>
    gap.some(
      (token, at) =>
        (isSubject(token) && !is(token, 'vague')) || (at === 1 && /^و../.test(token.text) && isUnknown(token)),
    );
  const [first = [], last = []] = [gaps[0], gaps.at(-1)];
  if (!gaps.slice(1, -1).every(names)) return [tokens];
  if (names(last) && !first.some(isContent)) {
    const opens = amountsIn(tokens).slice(1);
    return splitBefore(tokens, (token) => opens.includes(token));
  }
  if (!first.some(isContent) || last.some(isSubject)) return [tokens];
  const datesTrail = !first.some(({ when }) => when);
  const closed = (at: number): boolean =>
    Boolean(
      tokens[at - 1]?.quantity
        ? !(datesTrail && tokens[at]?.when)
        : datesTrail && tokens[at - 1]?.when && tokens[at - 2]?.quantity,
    );
  const end = tokens.findLastIndex(({ quantity }) => quantity);
  return splitBefore(tokens, (_, at) => at < end && closed(at));
}

function amountLeads(clause: readonly Token[]): boolean {
  return amountAt(clause) < clause.findLastIndex(isContent);
}

/** Whether a part belongs to the clause before it, and not to the next or to itself. */
function continues(previous: Token[], part: Token[], next: Token[] | undefined): boolean {
  const priced = [previous, part].map((each) => amountsIn(each).length > 0);
  const ownVerb = [previous, part].every((each) => has(each, 'spent', 'bought') && each.some(isSubject));
  if (!priced[0]) return !ownVerb;
  if (priced[1]) return !part.some(isContent) && !has(part, 'income', 'received', 'refund');
  if (ownVerb) return false;
  if (!previous.some(isContent)) return true;
  if (!next) return amountLeads(previous) || !part.some(isSubject) || has(part, 'filedUnder', 'categoryField', 'it');
  return amountLeads(previous) && part.some(isContent) && (amountsIn(next).length === 0 || amountLeads(next));
}

/** Cuts a message into one clause for each thing bought or earned, and tells counts from amounts. */
export function clausesOf(tokens: readonly Token[]): Token[][] {
  const parts = splitBefore(withoutAskingPrice(withoutCounts(tokens, isPlainlyCount)), (token) =>
    is(token, 'and', 'stop'),
  )
    .filter((part) => !part.every((token) => is(token, 'stop')))
    .flatMap(splitRun);
  const clauses: Token[][] = [];
  for (const [at, part] of parts.entries()) {
    const previous = clauses.at(-1);
    if (previous && continues(previous, part, parts[at + 1])) previous.push(...part);
    else clauses.push(part);
  }
  return clauses.map((clause) => (amountsIn(clause).length > 1 ? withoutCounts(clause, isLikelyCount) : clause));
}
