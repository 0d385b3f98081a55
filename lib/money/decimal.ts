import { type Currency, exponentOf } from './currencies';

/** An amount in a currency's smallest unit. */
export type Minor = bigint;

/** An amount as JSON carries it, such as "-1234.50". */
export type Decimal = `${number}`;

export function abs(minor: Minor): Minor {
  return minor < 0n ? -minor : minor;
}

export function toDecimal(minor: Minor, currency: Currency): Decimal {
  const exponent = exponentOf(currency);
  const digits = String(abs(minor)).padStart(exponent + 1, '0');
  const whole = `${minor < 0n ? '-' : ''}${digits.slice(0, digits.length - exponent)}`;
  const fraction = digits.slice(digits.length - exponent);
  // Nobody writes a whole number of toman with a decimal.
  if (exponent === 0 || (currency === 'IRT' && fraction === '0')) return whole as Decimal;
  return `${whole}.${fraction}` as Decimal;
}

/** The inverse of `toDecimal`. For text that a person or a model wrote, use `parseAmount`. */
export function toMinor(decimal: string, currency: Currency): Minor {
  const [whole, fraction = ''] = decimal.split('.');
  const exponent = exponentOf(currency);
  if (fraction.length > exponent) throw new RangeError('More decimals than the currency has');
  return BigInt(`${whole}${fraction.padEnd(exponent, '0')}`);
}

/** Divides by a positive number, rounding halves away from zero. */
export function divideRounded(dividend: bigint, divisor: bigint): bigint {
  const rounded = (2n * abs(dividend) + divisor) / (2n * divisor);
  return dividend < 0n ? -rounded : rounded;
}
