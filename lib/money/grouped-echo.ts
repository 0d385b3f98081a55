import type { Voice } from '@/lib/i18n/locales';
import { toLatinDigits } from '@/lib/text/digits';
import type { Decimal } from './decimal';
import { formatDecimal } from './format-money';

/** A long run of typed digits, grouped: in toman or rials, one zero too many is hard to see. */
export function groupedEcho(typed: string, voice: Voice): string | undefined {
  const plain = toLatinDigits(typed).trim();
  return /^-?\d{6,16}$/.test(plain) ? formatDecimal(plain as Decimal, voice) : undefined;
}
