import { numberFormat } from '@/lib/i18n/formatters';
import { LANGUAGES, type Locale, type Voice } from '@/lib/i18n/locales';
import { stripDirectionMarks } from '@/lib/text/digits';
import type { Currency } from './currencies';
import type { Decimal } from './decimal';

/** `Intl` does not know the toman. */
const TOMAN: Record<Locale, string> = { en: 'toman', ar: 'تومان', fa: 'تومان' };

/** Groups the digits and keeps exactly the decimals given. `Intl` formats a decimal string without loss. */
export function formatDecimal(amount: Decimal, voice: Voice): string {
  const decimals = amount.split('.')[1]?.length ?? 0;
  return numberFormat(voice, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(amount);
}

/** The short mark that stands beside an amount: SAR, $, ر.س., تومان. */
export function currencySymbol(currency: Currency, voice: Voice): string {
  if (currency === 'IRT') return TOMAN[voice.locale];
  const parts = numberFormat(voice, { style: 'currency', currency }).formatToParts(0);
  return stripDirectionMarks(parts.find((part) => part.type === 'currency')?.value ?? currency);
}

export function currencyName(currency: Currency, { locale }: Voice): string {
  if (currency === 'IRT') return locale === 'en' ? 'Iranian Toman' : TOMAN[locale];
  return new Intl.DisplayNames(locale, { type: 'currency' }).of(currency) ?? currency;
}

const leftToRight = (text: string): string => `\u2066${text}\u2069`;

export function formatMoney(amount: Decimal, currency: Currency, voice: Voice): string {
  const number = formatDecimal(amount, voice);
  const symbol = currencySymbol(currency, voice);
  if (LANGUAGES[voice.locale].direction === 'ltr') {
    return /\p{Sc}/u.test(symbol) ? number.replace(/^-?/, (sign) => sign + symbol) : `${number}\u00a0${symbol}`;
  }
  // In a right-to-left sentence a minus, or the $ of US$, would otherwise drift to the wrong side.
  const signed = amount.startsWith('-') ? leftToRight(stripDirectionMarks(number)) : number;
  return `${signed}\u00a0${/\p{Script=Arabic}/u.test(symbol) ? symbol : leftToRight(symbol)}`;
}
