import type { Category } from '@/lib/ledger/ledger';
import { LEXICONS } from '../lexicons';
import { keysOf } from '../reading/dictionary';
import { keysOfName, listedSenses } from '../reading/own-names';
import type { Token } from '../reading/token';
import type { Scene } from '../scene';

const tight = (key: string): string => key.replaceAll(' ', '');

const THEME_NAMES = Object.values(LEXICONS).flatMap(({ themes }) =>
  Object.entries(themes).map(([theme, { names }]) => ({ theme, keys: new Set(keysOf(names).map(tight)) })),
);

const known = new WeakMap<Category, string[]>();

/** The themes and starters that a category's name speaks of, in any language. "Car & fuel" has two. */
function scopeOf(category: Category): string[] {
  const cached = known.get(category);
  if (cached) return cached;
  const keys = [category.name, ...category.name.split(/[&/,،]| and | و ?/i)].flatMap(keysOfName);
  const scope = [
    ...THEME_NAMES.filter((each) => keys.some((key) => each.keys.has(tight(key)))).map(({ theme }) => theme),
    ...keys.flatMap(listedSenses).flatMap(({ topic }) => (topic?.reach === 'names' ? topic.starter : [])),
  ];
  known.set(category, scope);
  return scope;
}

/** The categories that the user made, or renamed, for goods of this very kind. */
export function themedCategories({ themes = [] }: Token, { categories }: Scene): Category[] {
  return categories.filter((category) => themes.some((theme) => scopeOf(category).includes(theme)));
}

/** A starter that was renamed to something else, as Shopping to Clothes, no longer takes all of its goods. */
function starterCategories({ topic }: Token, { categories }: Scene): Category[] {
  if (!topic || (topic.starter === 'other' && topic.reach !== 'names')) return [];
  return categories.filter((category) => {
    const scope = scopeOf(category);
    return scope.length > 0 ? scope.includes(topic.starter) : category.starter === topic.starter;
  });
}

/** The user's category for a word. It has none if two fit equally, and Other is only ever asked for by name. */
export function categoryOf(token: Token | undefined, scene: Scene): Category | undefined {
  if (!token || token.category) return token?.category;
  const themed = themedCategories(token, scene);
  const [only, rival] = themed.length > 0 ? themed : starterCategories(token, scene);
  return rival ? undefined : only;
}
