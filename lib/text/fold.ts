import { toLatinDigits } from './digits';

const SAME_LETTER: Record<string, string> = {
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ے: 'ي',
  ک: 'ك',
  ة: 'ه',
  ە: 'ه',
  ہ: 'ه',
  ھ: 'ه',
  ı: 'i',
  ς: 'σ',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  '’': "'",
};
const VARIANT = new RegExp(`[${Object.keys(SAME_LETTER).join('')}]`, 'g');

/**
 * The form in which two spellings of a word are equal: no case, accents, vowel marks, hamza seats, letter variants,
 * digit styles, ZWNJ or tatweel. It is stored for search, so a change here needs a migration.
 */
export function fold(text: string): string {
  return toLatinDigits(text.normalize('NFKD'))
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}ـ]/gu, '')
    .replace(VARIANT, (letter) => SAME_LETTER[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();
}

/** Folds and drops spaces too, since Persian compounds are typed joined, with ZWNJ, or with a space. */
export function foldTight(text: string): string {
  return fold(text).replaceAll(' ', '');
}

/** For finding text in a description. Only Persian and Arabic words are joined: "Club errand" does not hold "uber". */
export function foldDescription(text: string): string {
  return fold(text).replace(/(?<=\p{Script=Arabic}) (?=\p{Script=Arabic})/gu, '');
}
