import { stripDirectionMarks, toLatinDigits } from '@/lib/text/digits';
import { type Currency, exponentOf } from './currencies';
import { type Minor, toMinor } from './decimal';

export type AmountProblem = 'not_a_number' | 'too_many_decimals' | 'ambiguous_separator' | 'too_large';

export interface TypedNumber {
  negative: boolean;
  whole: string;
  fraction: string;
  /** One comma before exactly three digits, as in 1,375. It was read as grouping, but may be a decimal comma. */
  loneComma: boolean;
  /** The fraction follows a comma, which may as well be a misplaced group mark. */
  decimalComma: boolean;
}

const MAX_MAJOR_UNITS = 10n ** 15n;
const MAX_LENGTH = 60;

/** Tried in order. Groups are of three, or of two before the last as in India. */
const SHAPES = [
  /^(\d*)(?:[.٫](\d*))?$/,
  /^([1-9]\d{0,2}(?:[,٬' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:[.٫](\d*))?$/,
  /^([1-9]\d{0,2}(?:[.' ]\d{3})+|\d+)(?:,(\d+))?$/,
];

/** Reads a number in any digits, with any usual grouping and decimal mark. */
export function parseNumber(text: string): TypedNumber | null {
  if (text.length > MAX_LENGTH) return null;
  const signed = toLatinDigits(stripDirectionMarks(text))
    .trim()
    .replace(/\s/g, ' ')
    .replaceAll('،', ',')
    .replaceAll('’', "'");
  const unsigned = signed.replace(/^[-−+] ?/, '');
  const match = /\d/.test(unsigned) && SHAPES.map((shape) => shape.exec(unsigned)).find(Boolean);
  if (!match) return null;
  return {
    negative: /^[-−]/.test(signed),
    whole: match[1]?.replace(/\D/g, '') || '0',
    fraction: match[2] ?? '',
    loneComma: /^[1-9]\d{0,2},\d{3}$/.test(unsigned),
    decimalComma: Boolean(match[2]) && unsigned.endsWith(`,${match[2]}`),
  };
}

/** Reads one typed amount exactly, or names why it cannot. Nothing is rounded. */
export function parseAmount(text: string, currency: Currency): Minor | AmountProblem {
  const number = parseNumber(text);
  if (!number) return 'not_a_number';
  const exponent = exponentOf(currency);
  if (number.loneComma && exponent === 3) return 'ambiguous_separator';
  if (/[1-9]/.test(number.fraction.slice(exponent))) return 'too_many_decimals';
  // Spare zeros lose nothing, but 50.000 may be fifty thousand, and 50,0000 half a million.
  const { length } = number.fraction;
  if (length > exponent && (length === 3 || number.decimalComma)) return 'ambiguous_separator';
  const minor = toMinor(`${number.whole}.${number.fraction.slice(0, exponent)}`, currency);
  if (!fitsLedger(minor, currency)) return 'too_large';
  return number.negative ? -minor : minor;
}

export function fitsLedger(minor: Minor, currency: Currency): boolean {
  const limit = MAX_MAJOR_UNITS * 10n ** BigInt(exponentOf(currency));
  return -limit <= minor && minor <= limit;
}
