/** A run of `*`, `_` or `~`, and what it may do judging by the text on each side. */
export interface Mark {
  char: string;
  length: number;
  /** How many of its characters can format: 1 is italic, 2 bold or struck, 3 both. */
  size: number;
  canOpen: boolean;
  canClose: boolean;
  /** It starts a word or a number. */
  leansRight: boolean;
  standsAlone: boolean;
  betweenNumbers: boolean;
  /** It may well be data: a masked card number, a merchant's name or arithmetic. */
  doubtful: boolean;
  /** The most words that it can format. Past that, a `*` is a footnote's or another name's. */
  reach: number;
}

const STARTS_BLANK = /^(?:$|[\s\u200b\u200c])/;
const ENDS_BLANK = /(?:^|[\s\u200b\u200c])$/;
/** Arabic joins "و" and "بـ" to the next word, and Persian joins endings, so it takes a whole word before a `*` to tie it in. */
const IN_WORD = {
  '*': { before: /(?:[A-Za-z\p{Nd})%٪]|[ء-غف-يپچژکگی]{3})$/u, after: /^[A-Za-z\p{Nd}]/u },
  other: { before: /[\p{L}\p{N}]$/u, after: /^[\p{L}\p{N}]/u },
};
const CARD_DIGITS = /^\p{Nd}{3,4}(?![\p{Nd}]|[.,٫٬]\p{Nd})/u;
/** A word in capitals, but not the currency of an amount. */
const NAME_IN_CAPITALS = /(?<![A-Za-z]|\p{Nd} (?=[A-Z]{3} ))[A-Z]{2,} $/u;
const NAME = /\b(?!(?:The|This|That|Your|In|On|At|For|From|And|But|Note|See|Try|Use) )[A-Z][\w.]*[a-z] $/;
const SHORT_PHRASE = 3;

/** Card statements write a payment service and its merchant as `UBER *TRIP`, and a card as `*1234`. */
function reachOfStar(before: string, after: string): number {
  if (NAME_IN_CAPITALS.test(before) && /^[A-Za-z\d]/.test(after)) return 1;
  return CARD_DIGITS.test(after) || (NAME.test(before) && /^[A-Z\d]/.test(after)) ? SHORT_PHRASE : Infinity;
}

function isBetweenNumbers(before: string, after: string): boolean {
  const left = /\p{Nd}( ?)$/u.exec(before);
  // A year is followed by a bold amount far more often than it is raised to a power.
  if (/\p{Nd}{4} $/u.test(before) && after.startsWith(' ')) return false;
  return left !== null && left[1] === /^( ?)\p{Nd}/u.exec(after)?.[1];
}

/** CommonMark's own rules refuse `** bold **`, and read `5*3 and 2*4` or `**UBER *TRIP**` as italics. */
export function readMark(run: string, before: string, after: string): Mark {
  const char = run.charAt(0);
  const { length } = run;
  const word = char === '*' ? IN_WORD['*'] : IN_WORD.other;
  const [blankBefore, blankAfter] = [ENDS_BLANK.test(before), STARTS_BLANK.test(after)];
  const mayBeSpaced = char === '*' && (length === 2 || length === 3);
  // Five or more are a mask, which can itself be bold: ******1234**
  const isMask = char === '*' && length >= 5;
  const formats = char === '~' ? length === 2 : length <= 3 || isMask;
  const reach = run === '*' ? reachOfStar(before, after) : Infinity;
  const endsCard = blankAfter && /\p{Nd}{4}$/u.test(before);
  const betweenNumbers = isBetweenNumbers(before, after);
  return {
    char,
    length,
    size: isMask ? 2 : length,
    canOpen: (mayBeSpaced && !endsCard) || (formats && !blankAfter && !word.before.test(before)),
    canClose: mayBeSpaced || (formats && !blankBefore && !word.after.test(after)),
    leansRight: (blankBefore && !blankAfter) || (blankBefore ? /^\s*\p{Nd}/u : /^\p{Nd}/u).test(after),
    standsAlone: blankBefore && blankAfter,
    betweenNumbers,
    doubtful: isMask || reach < Infinity || betweenNumbers || (char === '*' && CARD_DIGITS.test(after)),
    reach,
  };
}

export function canPair(opener: Mark, closer: Mark): boolean {
  if (opener.char !== closer.char) return false;
  if (opener.doubtful) return !closer.doubtful && !closer.leansRight;
  return !(closer.doubtful && closer.leansRight) || opener.length === closer.length;
}

/** The most words between a pair. Far from a card's `**1234`, a mark with blanks on both sides starts spaced bold. */
export function reachOf(opener: Mark, closer: Mark): number {
  return opener.doubtful && closer.standsAlone ? Math.min(opener.reach, SHORT_PHRASE) : opener.reach;
}
