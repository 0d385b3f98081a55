import { type Currency, exponentOf } from '@/lib/money/currencies';
import { type Minor, toMinor } from '@/lib/money/decimal';
import { fitsLedger } from '@/lib/money/parse-amount';
import type { Cell } from '../statement';
import { faultAt } from '../unreadable';
import type { DecimalMark, WrittenAmount } from './written-amount';

/** An amount with its place in the file. */
export interface PlacedAmount extends WrittenAmount {
  line: number;
  cell: Cell;
}

/** Currencies of two decimals whose countries write a thousand as 1.000. */
const POINT_GROUPING = new Set('ARS BRL COP DKK EUR HUF IDR MKD RON RSD TRY UYU'.split(' '));

/** The mark that the file's amounts prove. They must all agree. */
export function provenMark(amounts: PlacedAmount[], chosen: DecimalMark | undefined): DecimalMark | undefined {
  const mark = chosen ?? amounts.find(({ proves }) => proves)?.proves;
  const other = amounts.find(({ proves }) => proves && proves !== mark);
  if (other) throw faultAt('mixedDecimalMarks', other.line, other.cell);
  return mark;
}

/** What 1.375 or 1,375 means in a currency when nothing else in the file tells. */
function customaryMark(separator: DecimalMark, currency: Currency): DecimalMark | undefined {
  const exponent = exponentOf(currency);
  // The Iraqi dinar has three decimals that nobody uses.
  if (currency === 'IQD') return separator === 'comma' ? 'point' : undefined;
  if (exponent === 3) return separator === 'point' || currency === 'TND' ? separator : undefined;
  if (separator === 'comma') return 'point';
  return exponent < 2 || POINT_GROUPING.has(currency) ? 'comma' : undefined;
}

/** Beside 5,25 in a currency of two decimals, 1,200 is as likely a thousand written another way as one and a fifth. */
export function checkDecimals(amounts: PlacedAmount[], mark: DecimalMark | undefined, currency: Currency): void {
  const odd = mark && exponentOf(currency) < 3 && amounts.find(({ undecided }) => undecided === mark);
  if (odd && amounts.some(({ fraction }) => fraction.length === 2))
    throw faultAt('tooManyDecimals', odd.line, odd.cell, currency);
}

/** The amount without its sign, exactly. Nothing is rounded. */
export function sizeOf(amount: PlacedAmount, mark: DecimalMark | undefined, currency: Currency, percent = 100n): Minor {
  const { undecided, line, cell } = amount;
  const decimalMark = undecided && (mark ?? customaryMark(undecided, currency));
  if (undecided && !decimalMark) throw faultAt('decimalMark', line, cell);
  const [whole, fraction] =
    undecided === decimalMark ? [amount.whole, amount.fraction] : [amount.whole + amount.fraction, ''];
  const exponent = exponentOf(currency);
  if (/[1-9]/.test(fraction.slice(exponent))) throw faultAt('tooManyDecimals', line, cell, currency);
  const hundredfold = toMinor(`${whole}.${fraction.slice(0, exponent)}`, currency) * percent;
  if (hundredfold % 100n !== 0n) throw faultAt('tooManyDecimals', line, cell, currency);
  const size = hundredfold / 100n;
  if (!fitsLedger(size, currency)) throw faultAt('amountTooLarge', line, cell);
  return size;
}
