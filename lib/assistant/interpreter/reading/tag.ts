import { LOCALES, type Locale } from '@/lib/i18n/locales';
import { LEXICONS } from '../lexicons';
import type { Vocabulary } from '../lexicons/lexicon';
import { analyse, type Lookup } from './affixes';
import { type Dictionary, dictionaryOf, keyOf, merge } from './dictionary';
import { mendSpelling } from './misspelling';
import type { Piece } from './pieces';
import { type Match, type Role, type Token, textOf, wordToken } from './token';

const WARNINGS: Role[] = ['not', 'plan', 'wish', 'howMuch', 'whether', 'advice'];
const VERBS: Role[] = [
  'add',
  'delete',
  'change',
  'spent',
  'bought',
  'received',
  'got',
  'did',
  'transfer',
  'wish',
  'plan',
  'expense',
];
const LONGEST_PHRASE = 7;
const LONGEST_WORD = 12;

/** A number that was typed as one word with its currency or counter, such as "هزارتومن" or "دوتا". */
function runTogether(word: string, dictionary: Dictionary, opens = true): Token[] | undefined {
  for (let length = Math.min(word.length, LONGEST_WORD); length >= 2; length--) {
    const senses = dictionary.get(word.slice(0, length));
    const { number, scale, currency } = senses?.values ?? {};
    const counts = !opens && length === word.length && senses?.roles.includes('counter');
    if (!senses || !(number ?? scale ?? currency ?? counts)) continue;
    const token = wordToken(word.slice(0, length), !opens, senses);
    const rest = length === word.length ? [] : runTogether(word.slice(length), dictionary, false);
    return rest && [token, ...rest];
  }
  return undefined;
}

/** Arabic and Persian share a script, so a warning in one must be heard in a message that was taken for the other. */
function foreignWarning({ text, folded, glued }: Piece): Token[] | undefined {
  const roles = LOCALES.flatMap((locale) => dictionaryOf(locale).get(folded)?.roles ?? []).filter((role) =>
    WARNINGS.includes(role),
  );
  return roles.length > 0 ? [wordToken(text, glued, { roles })] : undefined;
}

/** A negation typed onto its verb, as in "لاتسجل" or "ثبت‌نکن". */
function isNegatedVerb(word: string, dictionary: Dictionary): boolean {
  const plays = (part: string, roles: Role[]): boolean =>
    dictionary.get(part)?.roles.some((role) => roles.includes(role)) ?? false;
  return [...word.slice(0, LONGEST_WORD)].some((_, at) => {
    const [first, second] = [word.slice(0, at), word.slice(at)];
    return (plays(first, ['not']) && plays(second, VERBS)) || (plays(first, VERBS) && plays(second, ['not']));
  });
}

function unlisted(piece: Piece, look: Lookup, dictionary: Dictionary, vocabulary: Vocabulary): Token {
  const { text, folded, glued, shape } = piece;
  if (shape === 'quoted') {
    const { topic, themes, category } = look(keyOf(text.slice(1, -1))) ?? {};
    return wordToken(text.slice(1, -1), glued, { roles: [shape], topic, themes, category });
  }
  if (shape) return wordToken(text, glued, { roles: [shape] });
  if (isNegatedVerb(folded, dictionary)) return wordToken(text, glued, { roles: ['not'] });
  const mended = mendSpelling(folded, dictionary);
  return wordToken(text, glued, mended ?? { roles: vocabulary.verbShape.test(folded) ? ['verbLike'] : [] });
}

/** Gives each word its senses, longest phrase first. Latin words are read as English in any message. */
export function tag(pieces: Piece[], locale: Locale, names: Dictionary): Token[] {
  const read = (at: number, piece: Piece): NonNullable<Match<Token[]>> => {
    const language = /^[a-z\p{Sc}]/u.test(piece.folded) ? 'en' : locale;
    const [dictionary, { vocabulary }] = [dictionaryOf(language), LEXICONS[language]];
    const look: Lookup = (key) => {
      const own = names.get(key);
      return own ? merge(dictionary.get(key), own) : dictionary.get(key);
    };
    for (let end = Math.min(at + LONGEST_PHRASE, pieces.length); end > at; end--) {
      const phrase = pieces.slice(at, end);
      // No phrase runs over a comma, and a number alone is not looked up.
      if (end === at + 1 ? piece.shape : phrase.some(({ shape, text }) => shape === 'stop' && text !== '.')) continue;
      const warning = end === at + 1 && !look(piece.folded) ? foreignWarning(piece) : undefined;
      const value =
        warning ?? analyse(phrase.map(({ folded }) => folded).join(' '), textOf(phrase), piece.glued, look, vocabulary);
      if (value) return { value, end };
    }
    const mayBeNumber = language === 'en' ? piece.folded.length > 5 : piece.folded.length > 3;
    const numbers = mayBeNumber && piece.folded.length < 40 ? runTogether(piece.folded, dictionary) : undefined;
    return { value: numbers ?? [unlisted(piece, look, dictionary, vocabulary)], end: at + 1 };
  };
  const tokens: Token[] = [];
  let next = 0;
  for (const [at, piece] of pieces.entries()) {
    if (at < next) continue;
    const { value, end } = read(at, piece);
    tokens.push(...value);
    next = end;
  }
  return tokens;
}
