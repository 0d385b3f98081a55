import type { Unfinished } from './unfinished';

export type Direction = 'ltr' | 'rtl';

/** Only the start of a block is weighed, so its direction settles early and a long block costs no more. */
const SAMPLE_LENGTH = 240;
/** A block that has only begun may have begun with a name in the other script, so that many words do not turn it. */
const NAME_WORDS = 2;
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
export function directionOf(text: string, around: Direction, unfinished: Unfinished = false): Direction {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(CODE_OR_ADDRESS, '');
  const count = (direction: Direction): number => sample.match(WORDS[direction])?.length ?? 0;
  const other = around === 'ltr' ? 'rtl' : 'ltr';
  const against = count(other);
  return against > (unfinished ? NAME_WORDS : 0) && against > 2 * count(around) ? other : around;
}

/** A user's message has no surroundings but the interface, whose language it need not share. */
export function messageDirection(message: string, interfaceDirection: Direction): Direction {
  const letters = message.slice(0, SAMPLE_LENGTH).replace(/\P{L}/gu, '');
  const firstRtl = letters.search(WORDS.rtl);
  if (letters && firstRtl < 0) return 'ltr';
  return directionOf(message, firstRtl === 0 ? 'rtl' : interfaceDirection);
}
