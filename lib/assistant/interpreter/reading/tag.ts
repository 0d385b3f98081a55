import type { Locale } from '@/lib/i18n/locales';
import { fold } from '@/lib/text/fold';
import { LEXICONS } from '../lexicons';
import type { Vocabulary } from '../lexicons/lexicon';
import { type Dictionary, dictionaryOf, merge } from './dictionary';
import { mendSpelling } from './misspelling';
import type { Piece } from './pieces';
import { joined, type Match, type Role, type Senses, type Token } from './token';

const LONGEST_PHRASE = 7;
const LONGEST_NUMBER_WORD = 12;
const ORDERS: Role[] = ['add', 'delete', 'change', 'set', 'move', 'undo', 'cancel'];
/** The roles that a word keeps under a noun's ending. */
const NOUNS: Role[] = [
  ...(['row', 'expense', 'income', 'plural', 'latest', 'account', 'balance', 'budget', 'someone', 'vague'] as const),
  ...(['amountField', 'dateField', 'categoryField', 'noteField', 'total', 'hedge', 'previous', 'refund'] as const),
];

type Lookup = (key: string) => Senses | undefined;

function bareToken(text: string, glued: boolean, senses: Partial<Senses>): Token {
  return { ...merge(undefined, senses), text, stem: text, glued };
}

function asNoun(senses: Senses | undefined, added: Role[]): Senses | undefined {
  if (!senses) return undefined;
  const { number: _number, scale: _scale, fraction: _fraction, month, ...values } = senses.values;
  const roles = senses.roles.filter((role) => NOUNS.includes(role));
  // "July's" is July, but most endings make a person's name of a Jalali month.
  const kept = month && (added.join() === 'object' || month.startsWith('gregorian')) ? { ...values, month } : values;
  const meant = roles.length + Object.keys(kept).length > 0 || senses.topic || senses.category || senses.accounts;
  return meant
    ? { ...senses, values: kept, roles: [...roles, ...added.filter((role) => role !== 'object')] }
    : undefined;
}

/** The senses of a phrase that ends in a noun's ending, and its stem. */
function unsuffixed(key: string, typed: string, look: Lookup, vocabulary: Vocabulary): Token[] | undefined {
  for (const [suffix, roles] of Object.entries(vocabulary.suffixes)) {
    const cut = key.slice(0, -suffix.length);
    if (!key.endsWith(fold(suffix)) || !/\S\S$/.test(cut)) continue;
    for (const [written = '', listed = ''] of [['', ''], ...vocabulary.stemEndings]) {
      const restore = (word: string): string => word.slice(0, word.length - written.length) + listed;
      const senses = cut.endsWith(written) ? asNoun(look(fold(restore(cut))), roles) : undefined;
      if (!senses) continue;
      const stem = restore(typed.slice(0, -suffix.length).replace(/\u200c$/, ''));
      if (!roles.includes('object')) return [{ ...bareToken(typed, false, senses), stem }];
      const text = roles.includes('plural') ? typed.replace(/ر?و$/, '') : stem;
      return [{ ...bareToken(text, false, senses), stem }, bareToken('', true, { roles: ['object'] })];
    }
  }
  return undefined;
}

/** The tokens of one phrase: as listed, or after its clitics and ending are taken off. */
function analyse(pieces: Piece[], look: Lookup, vocabulary: Vocabulary): Token[] | undefined {
  const key = pieces.map(({ folded }) => folded).join(' ');
  const { text, glued } = joined(
    pieces.map((piece) => bareToken(piece.text, piece.glued, {})),
    {},
  );
  const plain = text.replace(/[\p{M}ـ]/gu, '');
  const listed = look(key);
  if (listed) return [{ ...bareToken(text, glued, listed), stem: plain }];

  const prefixes = Object.entries(vocabulary.prefixes).filter(([prefix]) => key.startsWith(prefix));
  for (const withEnding of [false, true]) {
    for (const [prefix, roles] of withEnding ? [['', []] as [string, Role[]], ...prefixes] : prefixes) {
      const [rest, typed] = [key.slice(prefix.length), plain.slice(prefix.length)];
      const senses = /^\S\S/.test(rest) ? look(rest) : undefined;
      const [word, ...after] = withEnding
        ? (unsuffixed(rest, typed, look, vocabulary) ?? [])
        : senses
          ? [bareToken(typed, false, senses)]
          : [];
      if (!word) continue;
      // The letter that means "for" before a noun makes a future of a verb.
      if (roles.includes('price') && word.roles.some((role) => ORDERS.includes(role))) word.roles = ['plan'];
      const clitics = roles.map((role, at) => bareToken(prefix[at] ?? '', at > 0 || glued, { roles: [role] }));
      const article = prefix.slice(roles.length);
      return [...clitics, { ...word, text: article + word.text, glued: roles.length > 0 || glued }, ...after];
    }
  }
  const alone = vocabulary.prefixes[key];
  return alone?.map((role, at) => bareToken(at ? '' : text, at > 0 || glued, { roles: [role] }));
}

/** Number and currency words that were typed as one, such as "هزارتومن". */
function runTogether(word: string, dictionary: Dictionary): Token[] | undefined {
  for (let length = Math.min(word.length, LONGEST_NUMBER_WORD); length >= 2; length--) {
    const senses = dictionary.get(word.slice(0, length));
    const { number, scale, currency } = senses?.values ?? {};
    if (!senses || !(number ?? scale ?? currency)) continue;
    const token = bareToken(word.slice(0, length), true, senses);
    const rest = length === word.length ? [] : runTogether(word.slice(length), dictionary);
    return rest && [token, ...rest];
  }
  return undefined;
}

function unlisted(piece: Piece, dictionary: Dictionary, vocabulary: Vocabulary): Token {
  const { text, folded, glued, shape } = piece;
  if (shape === 'quoted') return bareToken(text.slice(1, -1), glued, { roles: [shape] });
  if (shape) return bareToken(text, glued, { roles: [shape] });
  const mended = mendSpelling(folded, dictionary);
  return bareToken(text, glued, mended ?? { roles: vocabulary.verbShape.test(folded) ? ['verbLike'] : [] });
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
      const value = end === at + 1 && piece.shape ? undefined : analyse(pieces.slice(at, end), look, vocabulary);
      if (value) return { value, end };
    }
    const numbers =
      piece.folded.length > 5 && piece.folded.length < 40 ? runTogether(piece.folded, dictionary) : undefined;
    return { value: numbers ?? [unlisted(piece, dictionary, vocabulary)], end: at + 1 };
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
