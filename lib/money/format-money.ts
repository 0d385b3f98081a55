import { numberFormat } from '@/lib/i18n/formatters';
import type { Locale, Voice } from '@/lib/i18n/locales';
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

export function formatMoney(amount: Decimal, currency: Currency, voice: Voice): string {
  const number = formatDecimal(amount, voice);
  const symbol = currencySymbol(currency, voice);
  const leads = voice.locale === 'en' && /\p{Sc}/u.test(symbol);
  return leads ? number.replace(/^-?/, (sign) => sign + symbol) : `${number}\u00a0${symbol}`;
}
