export type Direction = 'ltr' | 'rtl';

/** Only the start of a block is weighed, so its direction settles early and a long block costs no more. */
const SAMPLE_LENGTH = 240;
const CODE_OR_ADDRESS = /`[^`]*`|\b(?:https?:\/\/|www\.)\S*/g;
const WORDS = {
  rtl: /[\u05d0-\u05ea\u0621-\u064a\u066e-\u06d3][\u05b0-\u05ea\u0621-\u065f\u066e-\u06d3\u200c]*/g,
  // Words in capitals do not count: currency codes and merchants, such as SAR and UBER, turn up in every language.
  ltr: /[a-z\u00df-\u052f][A-Za-z\u00c0-\u052f]*/g,
};

/**
 * Counts words, because the browser's rule of the first letter turns "Netflix هو أكبر مصروف" around.
 * Mixed or wordless text follows `around`, the direction of its surroundings.
 */
export function directionOf(text: string, around: Direction): Direction {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(CODE_OR_ADDRESS, '');
  const count = (direction: Direction): number => sample.match(WORDS[direction])?.length ?? 0;
  const other = around === 'ltr' ? 'rtl' : 'ltr';
  return count(other) > 2 * count(around) ? other : around;
}
