import { LOCALES, type Locale, type Voice } from '@/lib/i18n/locales';
import { LANGUAGE_DEFAULTS } from '@/lib/ledger/profile';
import { readCookie } from './cookies';
import type { RequestHeaders } from './request-headers';

/** Set by the language switch on the pages that need no account. */
export const LOCALE_COOKIE = 'daftar.locale';

function acceptedLanguages(header: string): string[] {
  return header
    .split(',')
    .map((entry) => ({ tag: entry.trim().toLowerCase(), weight: Number(/;\s*q=([\d.]+)/i.exec(entry)?.[1] ?? 1) }))
    .filter(({ weight }) => weight > 0)
    .sort((first, second) => second.weight - first.weight)
    .map(({ tag }) => tag.split(/[-_;\s]/)[0] ?? '');
}

export function voiceOfLocale(locale: Locale): Voice {
  return { locale, digits: LANGUAGE_DEFAULTS[locale].digits };
}

/** How to speak to someone who is not signed in: the language they chose, or else their browser's. */
export function visitorVoice(headers: RequestHeaders): Voice {
  const wanted = [readCookie(headers, LOCALE_COOKIE), ...acceptedLanguages(headers.get('accept-language') ?? '')];
  return voiceOfLocale(wanted.flatMap((language) => LOCALES.filter((locale) => locale === language))[0] ?? 'en');
}
