import { LOCALES, type Locale } from '@/lib/i18n/locales';
import type { InterpreterContext } from '../context';
import { LEXICONS } from '../lexicons';
import { chunkDates } from './dates';
import { chunkNumbers } from './numbers';
import { ownNames } from './own-names';
import { type Piece, piecesOf } from './pieces';
import { tag } from './tag';
import { has, is, isUnknown, type Token } from './token';

const TELLING_CHARACTERS = 200;
/** Room for the 50 rows that one call can add. */
const MOST_PIECES = 600;

/** The language of the words, or `otherwise` when they do not tell. Names and brands say little, so they count less. */
export function languageOf(whole: string, otherwise: Locale): Locale {
  const message = whole.slice(0, TELLING_CHARACTERS);
  const pieces = piecesOf(message).filter(({ shape, folded }) => !shape && /\p{L}/u.test(folded));
  const isLatin = ({ folded }: Piece): boolean => /^[a-z]/.test(folded);
  const weight = (token: Token): number =>
    isUnknown(token) && !is(token, 'remark')
      ? 0.1
      : token.topic?.reach === 'merchants' && /^[a-z]/i.test(token.text)
        ? 0.3
        : 1;
  const score = (locale: Locale): number => {
    const own = pieces.filter((piece) => isLatin(piece) === (locale === 'en'));
    const words = tag(own, locale, new Map()).reduce((sum, token) => sum + weight(token) * token.text.length, 0);
    const letters = locale === 'en' ? 0 : (message.match(LEXICONS[locale].vocabulary.letters)?.length ?? 0);
    return (locale === 'en' ? 0.6 : 1) * words + 2 * letters + Number(locale === otherwise) * 0.01;
  };
  return (
    LOCALES.map((locale) => ({ locale, score: score(locale) })).sort((a, b) => b.score - a.score)[0]?.locale ??
    otherwise
  );
}

/** A message as tokens: words with their senses, whole numbers with their currency, and dates. Undefined if it is too long. */
export function readMessage(message: string, locale: Locale, context: InterpreterContext): Token[] | undefined {
  const pieces = piecesOf(message);
  if (pieces.length > MOST_PIECES) return undefined;
  const { vocabulary } = LEXICONS[locale];
  const words = tag(pieces, locale, ownNames(context, locale));
  const clock = { ...context, dayMayFollow: vocabulary.head === 'last' };
  const asking = !has(words, 'change', 'move', 'set');
  return chunkDates(chunkNumbers(words, vocabulary), clock, asking);
}
