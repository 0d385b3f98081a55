export type Direction = 'ltr' | 'rtl';

/** Only the start of a block is weighed, so its direction settles early and a long block costs no more. */
const SAMPLE_LENGTH = 240;
const CODE_OR_ADDRESS = /`[^`]*`|\b(?:https?:\/\/|www\.)\S*/g;
const WORD = /\p{L}[\p{L}\p{M}\u200c]*/gu;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** Currency codes and merchants' names, such as SAR and UBER, turn up in every language. */
const CAPITALS = /^[A-Z]{2,}$/;

/**
 * Counts words, because the browser's rule of the first letter turns "Netflix هو أكبر مصروف" around.
 * Mixed or wordless text follows `around`, the direction of its surroundings.
 */
export function directionOf(text: string, around: Direction): Direction {
  const count = { ltr: 0, rtl: 0 };
  for (const word of text.slice(0, SAMPLE_LENGTH).replace(CODE_OR_ADDRESS, '').match(WORD) ?? []) {
    if (RIGHT_TO_LEFT.test(word)) count.rtl += 1;
    else if (!CAPITALS.test(word)) count.ltr += 1;
  }
  const other = around === 'ltr' ? 'rtl' : 'ltr';
  return count[other] > 2 * count[around] ? other : around;
}
