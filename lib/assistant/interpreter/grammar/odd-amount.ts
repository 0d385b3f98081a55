import { fold } from '@/lib/text/fold';
import { keysOf } from '../reading/dictionary';
import { resembles } from '../reading/misspelling';
import { isNearYear } from '../reading/named-dates';
import { wholeOf } from '../reading/numbers';
import { has, is, isStrange, isSubject, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { namesCategory } from './categories';
import { phrasesIn } from './phrases';
import { before, HAPPENED, isNegative } from './words';

/** The largest bare number that could be something other than money, given the words around it. */
function largestOtherSense(clause: readonly Token[], at: number): number {
  const [previous, next] = [clause[at - 1], clause[at + 1]];
  const paid = has(clause, 'spent', 'add');
  const goods = !paid && next && isSubject(next) ? next : undefined;
  const booked = clause.some(({ topic }) => topic?.starter === 'restaurants' || topic?.starter === 'travel');
  // "The size of the shoes is 42": a label that has no number of its own yet.
  const isLabelled = clause
    .slice(0, at)
    .some((token, own) => is(token, 'label') && !isSubject(token) && !is(clause[own + 1], 'digits'));
  const senses: [applies: unknown, largest: number][] = [
    [is(previous, 'label') || (isLabelled && !has(clause, 'add', 'spent', 'bought')), 9999],
    // "The heater on 22", "12 colleagues for dinner"
    [is(previous, 'upon') && !paid, 9999],
    [is(next, 'someone') && !has(clause, 'add', 'transfer', ...HAPPENED), 99],
    // "24 eggs", "bought 20 egg"
    [goods && !namesCategory(goods) && (is(goods, 'plural') || is(previous, 'bought', 'did', 'got')), 36],
    [is(previous, 'at'), 24],
    [is(previous, 'model'), 20],
    [is(next, 'oClock'), 12],
    // "Dinner for 4"
    [booked && is(previous, 'for', 'to') && !is(previous, 'price') && !paid && !has(clause, 'bought'), 12],
    [goods && !is(goods, 'weak'), 5],
  ];
  return senses.find(([applies]) => applies)?.[1] ?? 0;
}

/** "Rent 3k and 50 riyals for lunch": one number that stands between two kinds of goods may be a sum for each. */
function mayBeTwo(clause: readonly Token[], at: number): boolean {
  const kinds = clause.slice(0, at).flatMap(({ topic }) => topic?.starter ?? []);
  const isOther = ({ topic }: Token): boolean => topic !== undefined && !kinds.includes(topic.starter);
  const others = phrasesIn(clause).filter((phrase) => phrase.at > at && !is(phrase.lead, 'from', 'at', 'filedUnder'));
  return Boolean(clause[at]?.quantity?.compound) && kinds.length > 0 && others.some(({ words }) => words.some(isOther));
}

/** "A few hundred", and the Persian "2 to 3 million", whose "to" also counts things. */
function isRough(clause: readonly Token[], at: number): boolean {
  const [low, link] = [clause[at - 2], clause[at - 1]];
  const ratio = Number(clause[at]?.quantity?.value.replace(/(000)+$/, '')) / Number(fold(low?.text ?? ''));
  return (is(link, 'some') && is(link, 'plural')) || (is(link, 'until') && ratio > 1 && ratio <= 3);
}

/** Whether the number here may be a count, an hour, a model, or money in a unit that was not understood. */
export function isOddAmount(clause: readonly Token[], at: number, scene: Scene): boolean {
  const { vocabulary } = scene;
  const [previous, token, next] = [clause[at - 1], clause[at], clause[at + 1]];
  if (!token?.quantity) return false;
  const { value, currencies } = token.quantity;
  if (isNegative(clause, at) || (isStrange(previous) && /\p{Sc}/u.test(previous?.text ?? ''))) return true;
  // "Dinner one fifty", "paid with a 100", "taxi -> 40"
  const link = before(clause, at);
  if (
    previous?.values.number ||
    (is(link, 'with') && !is(link, 'via') && has(clause, 'spent')) ||
    /^[>→]$/.test(previous?.text ?? '')
  )
    return true;
  if (mayBeTwo(clause, at) || isRough(clause, at)) return true;
  if (currencies) return false;
  if (isNearYear(token, scene) && !has(clause, 'add', 'spent', 'bought')) return true;
  const number = wholeOf(token) ?? (is(previous, 'at') || is(next, 'oClock') ? Number(value) : undefined);
  if (number !== undefined && number <= largestOtherSense(clause, at)) return true;
  if (!next || !(isStrange(next) || is(next, 'nth'))) return false;
  // A word straight after the sum may be a currency, a measure or a misspelt "thousand".
  const scales = Object.values(vocabulary.values.scale).flatMap(keysOf);
  return (!vocabulary.verbLast && !has(clause, 'add')) || next.text.length < 3 || resembles(next.text, scales);
}
