import Negotiator from 'negotiator';
import { LOCALES, type Locale, type Voice } from '@/lib/i18n/locales';
import { LANGUAGE_DEFAULTS } from '@/lib/ledger/profile';
import { readCookie } from './cookies';
import type { RequestHeaders } from './request-headers';

/** Set by the language switch on the pages that need no account. */
export const LOCALE_COOKIE = 'daftar.locale';

export function voiceOfLocale(locale: Locale): Voice {
  return { locale, digits: LANGUAGE_DEFAULTS[locale].digits };
}

/** How to speak to someone who is not signed in: the language they chose, or else their browser's. */
export function visitorVoice(headers: RequestHeaders): Voice {
  const accepted = new Negotiator({ headers: { 'accept-language': headers.get('accept-language') ?? '' } }).languages();
  const wanted = [readCookie(headers, LOCALE_COOKIE), ...accepted.map((tag) => tag.toLowerCase().split(/[-_]/)[0])];
  return voiceOfLocale(wanted.flatMap((language) => LOCALES.filter((locale) => locale === language))[0] ?? 'en');
}
