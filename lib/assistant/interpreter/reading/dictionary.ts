import type { Locale } from '@/lib/i18n/locales';
import { CURRENCIES } from '@/lib/money/currencies';
import { LEXICONS } from '../lexicons';
import type { Phrases } from '../lexicons/lexicon';
import { piecesOf } from './pieces';
import type { Senses } from './token';

/** Senses by folded phrase, with one space between its pieces. */
export type Dictionary = Map<string, Senses>;

export function keyOf(phrase: string): string {
  return piecesOf(phrase.trim())
    .map(({ folded }) => folded)
    .join(' ');
}

function alternatives(phrase: string): string[] {
  const group = /\(([^()]*)\)/.exec(phrase);
  if (!group) return [phrase];
  return (group[1] ?? '').split('|').flatMap((choice) => alternatives(phrase.replace(group[0], choice)));
}

export function keysOf(phrases: Phrases): string[] {
  return phrases.split(',').flatMap(alternatives).map(keyOf).filter(Boolean);
}

export function merge(one: Senses | undefined, other: Partial<Senses>): Senses {
  const roles = [...(one?.roles ?? []), ...(other.roles ?? [])];
  const themes = [...(one?.themes ?? []), ...(other.themes ?? [])];
  return { ...one, ...other, roles, themes, values: { ...one?.values, ...other.values } };
}

/** Compounds are typed with a space, with a half-space, or as one word. */
function spellings(key: string): string[] {
  const [first = '', ...rest] = key.split(' ');
  return rest.reduce((heads, word) => heads.flatMap((head) => [`${head} ${word}`, head + word]), [first]);
}

function entries<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}

function build(locale: Locale): Dictionary {
  const { vocabulary, goods, themes } = LEXICONS[locale];
  const listed: Dictionary = new Map();
  const define = (phrases: Phrases, senses: Partial<Senses>): void => {
    for (const key of keysOf(phrases)) listed.set(key, merge(listed.get(key), senses));
  };
  for (const [role, phrases] of entries(vocabulary.words)) define(phrases, { roles: [role] });
  for (const [role, values] of entries(vocabulary.values)) {
    for (const [value, phrases] of entries(values)) define(phrases, { values: { [role]: value } });
  }
  // A theme's goods that no starter lists are in no starter category.
  for (const [theme, lists] of entries(themes)) {
    define(lists.goods, { themes: [theme], topic: { starter: 'other', reach: 'goods' } });
  }
  for (const [starter, lists] of entries(goods)) {
    for (const [reach, phrases] of entries(lists)) define(phrases, { topic: { starter, reach } });
  }
  // Some codes are also words, such as ALL, CUP and TOP.
  for (const code of locale === 'en' ? CURRENCIES : []) {
    if (!listed.has(code.toLowerCase())) define(code, { values: { currency: code } });
  }
  const respelt = [...listed].flatMap(([key, senses]) => spellings(key).map((each) => [each, senses] as const));
  return new Map([...respelt, ...listed]);
}

const built = new Map<Locale, Dictionary>();

export function dictionaryOf(locale: Locale): Dictionary {
  const dictionary = built.get(locale) ?? build(locale);
  built.set(locale, dictionary);
  return dictionary;
}
