import type { Locale } from '@/lib/i18n/locales';

const SAMPLE_CHARACTERS = 300;

/** The language that a text starts in, told from its letters alone. Undefined if it has none. */
export function languageIn(text: string, likely: Locale): Locale | 'other' | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const letters = count(/\p{L}/gu);
  if (letters === 0) return undefined;
  // Arabic and Persian replies quote Latin names freely, while English ones seldom quote Arabic.
  if (count(/\p{Script=Arabic}/gu) <= letters / 3) return count(/\p{Script=Latin}/gu) > letters / 2 ? 'en' : 'other';
  const leaning = count(/[پچژگکی\u200c]/g) - count(/[ةيكىإ]/g);
  return leaning > 0 || (leaning === 0 && likely === 'fa') ? 'fa' : 'ar';
}
