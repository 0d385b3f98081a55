import type { Decimal } from '@/lib/money/decimal';
import { parseNumber } from '@/lib/money/parse-amount';
import { fold } from '@/lib/text/fold';
import type { Vocabulary } from '../lexicons/lexicon';
import { keyOf, keysOf } from './dictionary';
import { chunk, has, is, isSubject, type Match, type Quantity, type Token } from './token';

/** Numbers are added and multiplied as whole billionths, so that nothing is rounded. */
const PLACES = 9;
const ONE = 10n ** BigInt(PLACES);

export function toFixed(decimal: string): bigint {
  const [whole, fraction = ''] = decimal.split('.');
  return BigInt(`${whole}${fraction.padEnd(PLACES, '0')}`);
}

export function fromFixed(fixed: bigint): Decimal {
  return `${fixed / ONE}.${String(fixed % ONE).padStart(PLACES, '0')}`.replace(/\.?0*$/, '') as Decimal;
}

function digitsOf(token: Token | undefined, next: Token | undefined): bigint | undefined {
  // Persian writes two and a half million as ۲/۵ میلیون.
  const slashed = is(token, 'numericDate') && (next?.values.scale ?? next?.values.currency) !== undefined;
  const number = token && (slashed || is(token, 'digits')) ? parseNumber(token.text.replace('/', '.')) : null;
  // A long number that starts with a zero is a phone's or a card's.
  if (/^0\d\d/.test(fold(token?.text ?? ''))) return undefined;
  return number && number.fraction.length <= 6 ? toFixed(`${number.whole}.${number.fraction}`) : undefined;
}

/** "One", "یه" and "نه" are more often other words, so alone they are not numbers. */
function isCounting(token: Token, next: Token | undefined, after: Token | undefined): boolean {
  if (token.roles.length === 0) return true;
  const { scale, currency, unit, fraction, number } = (is(next, 'and') ? after : next)?.values ?? {};
  return (is(next, 'and') ? (fraction ?? number) : (scale ?? currency ?? unit)) !== undefined;
}

/** Whether a word continues the part below a thousand: "twenty five", or "five and twenty" as Arabic has it. */
function continues(group: bigint, value: bigint, linked: boolean): boolean {
  const [sofar, next] = [group / ONE, value / ONE];
  if (sofar % 100n === 0n) return next < 100n;
  if (sofar % 10n === 0n) return sofar % 100n >= 20n && next < 10n;
  return linked && sofar % 100n < 10n && next >= 20n && next < 100n && next % 10n === 0n;
}

/** Whether the number here counts the next word, and so is no part of a sum before it: "two days ago", "half a kilo". */
function countsNext(tokens: readonly Token[], at: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  const isFew = Number(token?.values.number ?? fold(token?.text ?? '')) <= 12;
  return !token?.values.scale && (Boolean(next?.values.unit) || is(next, 'counter') || (isFew && isSubject(next)));
}

function readNumber(tokens: readonly Token[], start: number, vocabulary: Vocabulary): Match<bigint> {
  let [total, group, scale, end] = [0n, 0n, 0n, start];
  let closed: Match<bigint>;
  for (;;) {
    const linked = end > start && is(tokens[end], 'and');
    const at = end + Number(linked);
    const token = tokens[at];
    if (!token) break;
    const { number, fraction, scale: scaleWord } = token.values;
    const digits = digitsOf(token, tokens[at + 1]);
    const spoken = !is(tokens[end - 1], 'digits');
    // A sum may end after "thousand", before "and a half", or before "and two coffees".
    const afterScale = scale > 0n && group === 0n;
    const mayEnd = afterScale || (linked && (fraction ? group > 10n * ONE : is(tokens[at + 1], 'plural')));
    if (mayEnd && countsNext(tokens, at)) break;
    // Arabic and Persian put an "and" after "thousand".
    if (afterScale && number && !linked && vocabulary.head === 'first') break;
    if (scaleWord) {
      const factor = BigInt(scaleWord);
      if (scale && factor >= scale) return closed;
      if (linked && (group > 0n || !scale)) break;
      if (factor === 100n) group = (group || ONE) * factor;
      else [total, group, scale] = [total + (group || ONE) * factor, 0n, factor];
    } else if (fraction) {
      const { scale: of, currency } = tokens[at + 1]?.values ?? {};
      if (!linked && (at > start || (of ?? currency) === undefined)) break;
      if (group === 0n && scale) total += toFixed(fraction) * scale;
      else group += toFixed(fraction);
      end += Number(linked) + 1;
      continue;
    } else if (digits !== undefined) {
      // "2 million and 500 thousand" is one number, but "rent 2k and 50 for coffee" is two.
      const { scale: scaled, currency } = tokens[at + 1]?.values ?? {};
      const finishes =
        (scaled ?? currency) !== undefined || (vocabulary.elliptic && scale >= 1_000_000n) || !tokens[at + 1];
      if (at > start && !(linked && group === 0n && digits < scale * ONE && finishes)) break;
      group = digits;
    } else if (
      number &&
      ((at > start && (linked || group > 0n)) || isCounting(token, tokens[at + 1], tokens[at + 2]))
    ) {
      const value = toFixed(number);
      if (at > start && !(spoken && (group === 0n || continues(group, value, linked)))) break;
      if (value >= 1000n * ONE) [total, scale] = [total + value, value / ONE / 2n];
      else group += value;
    } else break;
    end = at + 1;
    if (group === 0n) closed = { value: total, end };
  }
  // "Two million and five hundred" is two and a half million wherever thousands go unsaid.
  const unsaid = vocabulary.elliptic && scale === 1_000_000n && group < 1000n * ONE ? 1000n : 1n;
  return end > start ? { value: total + group * unsaid, end } : undefined;
}

/** What follows the currency word: "and a half", or "and 500 fils". */
function readChange(
  tokens: readonly Token[],
  at: number,
  vocabulary: Vocabulary,
): Match<{ part?: bigint; coins?: string }> {
  const from = at + Number(is(tokens[at], 'and'));
  const fraction = from > at && !countsNext(tokens, from) ? tokens[from]?.values.fraction : undefined;
  if (fraction) return { value: { part: toFixed(fraction) }, end: from + 1 };
  const coins = readNumber(tokens, from, vocabulary);
  return coins && tokens[coins.end]?.values.coin
    ? { value: { coins: fromFixed(coins.value) }, end: coins.end + 1 }
    : undefined;
}

function readQuantity(tokens: readonly Token[], start: number, vocabulary: Vocabulary): Match<Quantity> {
  const first = tokens[start];
  const leading = first?.values.currency === undefined ? undefined : first;
  const from = start + Number(Boolean(leading));
  const implied = leading && (is(leading, 'dual') || (is(tokens[from], 'and') && tokens[from + 1]?.values.fraction));
  const number = implied
    ? { value: is(leading, 'dual') ? 2n * ONE : ONE, end: from }
    : readNumber(tokens, from, vocabulary);
  if (!number) return undefined;

  let { end } = number;
  if (tokens[end]?.values.coin)
    return { value: { value: '0', bare: false, coins: fromFixed(number.value) }, end: end + 1 };
  const named = [leading, tokens[end]].flatMap((word) => (word?.values.currency === undefined ? [] : [word]));
  // In "$5 €6" and "3 $5 coffees" the later sign opens the next amount.
  const opensNext = named.length === 2 || (!leading && !tokens[end]?.glued && tokens[end + 1]?.glued);
  if (opensNext && is(tokens[end + 1], 'digits')) named.pop();
  const word = named.at(-1);
  if (word && word === tokens[end]) end++;
  const change = word && readChange(tokens, end, vocabulary);
  const fixed = number.value + (change?.value.part ?? 0n);

  // The ledger decides whether "1,500" or "50.000" is clear in the account's currency, so those go to it as typed.
  const typed = number.end === from + 1 && !change ? fold(tokens[from]?.text ?? '') : '';
  const value = /^[1-9]\d{0,2}[.,]\d{3}$/.test(typed) ? (typed as Decimal) : fromFixed(fixed);
  const quantity: Quantity = {
    value,
    bare: !word && /^\d{1,4}$/.test(value) && !tokens[end - 1]?.values.scale,
    currencies: word?.values.currency?.split(' ').filter(Boolean),
    coins: change?.value.coins,
    each: has(tokens.slice(from, end), 'each'),
    compound: has(tokens.slice(from, number.end), 'and'),
    elliptic: word && fixed < 1000n * ONE && keysOf(vocabulary.elliptic).includes(keyOf(word.stem)),
  };
  return { value: quantity, end: change?.end ?? end };
}

/** Makes one token of each number, in digits or words, together with its currency. */
export function chunkNumbers(tokens: readonly Token[], vocabulary: Vocabulary): Token[] {
  return chunk(tokens, (at) => {
    const match = readQuantity(tokens, at, vocabulary);
    return match && { value: { quantity: match.value }, end: match.end };
  });
}

/** The value of a bare whole number. */
export function wholeOf(token: Token | undefined): number | undefined {
  return token?.quantity?.bare ? Number(token.quantity.value) : undefined;
}
