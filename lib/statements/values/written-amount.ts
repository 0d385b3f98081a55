import { currenciesMarked } from '@/lib/money/currency-marks';
import { parseNumber } from '@/lib/money/parse-amount';
import type { Cell } from '../statement';
import { type Direction, directionOf } from './direction-words';
import { plainFigures } from './plain-figures';

export type DecimalMark = 'point' | 'comma';

export interface WrittenAmount {
  whole: string;
  fraction: string;
  sign?: '-' | '+';
  /** From a mark such as `DR`. */
  direction?: Direction;
  currency?: string;
  /** The decimal mark that this amount proves. */
  proves?: DecimalMark;
  /** Its one separator stands before three digits, as in 1.375. They are in `fraction` until the file decides. */
  undecided?: DecimalMark;
}

const MINUS = /[-−–—‐‑‒﹣－]/g;
const NOTHING = /^[\s\-−–—\0\u200e\u200f]*$|^\s*(n\/a|null|nil)\s*$/i;
/** A leading point belongs to the number unless it ends a word, as in `Rs.50`. */
const PIECES = /^(\D*?)((?:(?<!\p{L})[.,٫])?\d(?:[\d.,٫٬،'’ ]*\d)?)(\D*)$/u;

/** An empty cell, or a dash or the like in place of one. */
export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && NOTHING.test(cell));
}

/** A spreadsheet shows 15 digits, and its sums leave noise far below any currency's decimals. */
function fromNumber(value: number): WrittenAmount | null {
  const size = Math.abs(value);
  const text = String(Number.isInteger(size) ? size : Number(Number(size.toPrecision(15)).toFixed(6)));
  const [whole = '', fraction = ''] = text.split('.');
  return /^[\d.]+$/.test(text) ? { whole, fraction, sign: value < 0 ? '-' : undefined } : null;
}

function fromDigits(digits: string): WrittenAmount | null {
  const lone = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(digits);
  if (lone) return { whole: lone[1] ?? '', fraction: lone[3] ?? '', undecided: lone[2] === '.' ? 'point' : 'comma' };
  const number = parseNumber(digits.replace(/^,/, '0,'));
  if (!number) return null;
  const last = digits.match(/[.,](?=\d*$)/)?.[0];
  const proves = last && ((last === '.') === (number.fraction !== '') ? 'point' : 'comma');
  return { whole: number.whole, fraction: number.fraction, proves: proves || undefined };
}

/** 1.250E+01 has all its digits. 1.85E+11 is what a spreadsheet left of a longer number, and stays unreadable. */
function withoutExponent(text: string): string {
  // Decimal libraries write a zero with a scale as 0E-8.
  if (/^0E-\d+$/i.test(text)) return '0';
  return text.replace(
    /(?<![\d.,])(\d)([.,])(\d+)E([-+]?\d\d?)$/i,
    (all, first: string, mark: string, rest: string, power: string) => {
      const shift = Number(power);
      if (shift > rest.length) return all;
      const digits = '0'.repeat(Math.max(-shift, 0)) + first + rest;
      const point = Math.max(shift, 0) + 1;
      // Four decimals, so that the mark cannot be taken for grouping.
      return `${digits.slice(0, point)}${mark}${digits.slice(point).padEnd(4, '0')}`;
    },
  );
}

/** Takes in the words around a number. False if one is neither a direction nor a currency. */
function takeWords(amount: WrittenAmount, words: string): boolean {
  if (words === '' || words === '.' || words === ',') return true;
  // In a column of its own K is a credit, but after a number it is thousands.
  const direction = /^k$/i.test(words) ? undefined : directionOf(words);
  if (direction && !amount.direction) amount.direction = direction;
  else if (currenciesMarked(words).length > 0)
    amount.currency = amount.currency?.length === 3 ? amount.currency : words;
  else return words.includes(' ') && words.split(/ +/).every((word) => takeWords(amount, word));
  return true;
}

/** Takes an amount apart without deciding what its separators mean. Null if anything in it is not understood. */
export function writtenAmount(cell: Cell): WrittenAmount | null {
  if (typeof cell === 'number') return fromNumber(cell);
  if (cell.length > 80) return null;
  const text = withoutExponent(plainFigures(cell));
  // `12,-` is a whole amount, not a negative one.
  const [, before = '', digits = '', after = ''] =
    PIECES.exec(text.replace(MINUS, '-').replace(/(?<=\d)[.,/]--?/, '')) ?? [];
  const amount = fromDigits(digits);
  if (!amount || (before === '' && after === '')) return amount;

  const signs = (before + after).replace(/[^-+()]/g, '');
  if (!/^(|[-+]|\(-?\)|-\(\))$/.test(signs)) return null;
  const understood = [before, after].every((side) => takeWords(amount, side.replace(/[-+()]/g, ' ').trim()));
  // Brackets around a word, as in `5.00 (Cr)`, are no minus.
  const negative = signs.includes('-') || (before.includes('(') && after.includes(')'));
  if (negative || signs === '+') amount.sign = negative ? '-' : '+';
  return understood ? amount : null;
}
