import type { Locale } from '@/lib/i18n/locales';
import { languageOf } from '../interpreter/reading/read-message';

const SAMPLE_CHARACTERS = 160;

/** The language that a text starts in, or undefined if it has no letters to tell by. */
export function languageIn(text: string, likely: Locale): Locale | 'other' | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const letters = count(/\p{L}/gu);
  if (letters === 0) return undefined;
  // Arabic and Persian replies quote Latin names freely, while English ones seldom quote Arabic.
  if (count(/\p{Script=Arabic}/gu) > letters / 3) {
    return languageOf(sample.replace(/\p{Script=Latin}/gu, ''), likely === 'en' ? 'ar' : likely);
  }
  return count(/\p{Script=Latin}/gu) > letters / 2 ? 'en' : 'other';
}
