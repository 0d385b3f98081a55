import { fold } from '@/lib/text/fold';
import type { Vocabulary } from '../lexicons/lexicon';
import { type Role, type Senses, type Token, wordToken } from './token';

const ORDERS: Role[] = ['add', 'delete', 'change', 'set', 'move', 'undo', 'cancel'];
/** The roles that a word keeps under a noun's ending. */
const NOUNS: Role[] = [
  ...(['row', 'expense', 'income', 'plural', 'latest', 'account', 'balance', 'budget', 'someone', 'vague'] as const),
  ...(['amountField', 'dateField', 'categoryField', 'noteField', 'total', 'hedge', 'previous', 'refund'] as const),
  ...(['work', 'part'] as const),
  ...(['weak', 'metered', 'homonym', 'packed', 'twoWay', 'payment', 'employer', 'venue', 'detail', 'deed'] as const),
];

export type Lookup = (key: string) => Senses | undefined;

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

/** A phrase that ends in a noun's ending. The Persian object marker becomes a token of its own. */
function unsuffixed(key: string, typed: string, look: Lookup, { suffixes, stemEndings }: Vocabulary): Token[] {
  for (const [suffix, roles] of Object.entries(suffixes)) {
    const cut = key.endsWith(suffix) ? key.slice(0, -suffix.length) : '';
    if (!/\S\S$/.test(cut)) continue;
    for (const [written = '', listed = ''] of [['', ''], ...stemEndings]) {
      const restore = (word: string): string => word.slice(0, word.length - written.length) + listed;
      const fits = written ? cut.endsWith(written) : !listed || roles.includes('plural');
      const senses = fits ? asNoun(look(listed ? fold(restore(cut)) : cut), roles) : undefined;
      if (!senses) continue;
      const stem = restore(typed.slice(0, -suffix.length).replace(/\u200c$/, ''));
      if (!roles.includes('object')) return [{ ...wordToken(typed, false, senses), stem }];
      const text = roles.includes('plural') ? typed.replace(/ر?و$/, '') : stem;
      return [{ ...wordToken(text, false, senses), stem }, wordToken('', true, { roles: ['object'] })];
    }
  }
  return [];
}

function unprefixed(key: string, typed: string, look: Lookup): Token[] {
  const senses = /^\S\S/.test(key) ? look(key) : undefined;
  return senses ? [wordToken(typed, false, senses)] : [];
}

/** The tokens of one phrase: as listed, or after its clitics and ending are taken off. */
export function analyse(
  key: string,
  text: string,
  glued: boolean,
  look: Lookup,
  vocabulary: Vocabulary,
): Token[] | undefined {
  const plain = text.replace(/[\p{M}ـ]/gu, '');
  const listed = look(key);
  if (listed) return [{ ...wordToken(text, glued, listed), stem: plain }];

  const clitics = (letters: string, roles: Role[]): Token[] =>
    roles.map((role, at) => wordToken(letters[at] ?? '', at > 0 || glued, { roles: [role] }));
  const prefixes = Object.entries<Role[]>(vocabulary.prefixes).filter(([prefix]) => key.startsWith(prefix));
  for (const read of [unprefixed, unsuffixed]) {
    for (const [prefix, roles] of [['', []] as [string, Role[]], ...prefixes]) {
      const [word, ...after] = read(key.slice(prefix.length), plain.slice(prefix.length), look, vocabulary);
      if (!word) continue;
      // The letter that means "for" before a noun makes a future of a verb.
      if (roles.includes('price') && word.roles.some((role) => ORDERS.includes(role))) word.roles = ['plan'];
      const article = prefix.slice(roles.length);
      return [
        ...clitics(prefix, roles),
        { ...word, text: article + word.text, glued: roles.length > 0 || glued },
        ...after,
      ];
    }
  }
  const alone = prefixes.find(([prefix]) => prefix === key);
  return alone && clitics(...alone);
}
