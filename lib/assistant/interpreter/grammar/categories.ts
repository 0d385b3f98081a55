import { LOCALES } from '@/lib/i18n/locales';
import type { Category } from '@/lib/ledger/ledger';
import { ruleMatcher } from '@/lib/ledger/rules/match-rule';
import { dictionaryOf, keyOf } from '../reading/dictionary';
import { has, is, isSubject, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { before, isContent } from './words';

/** The user's category for a word. A starter category that was deleted has none. */
export function categoryOf(token: Token | undefined, { categories }: Scene): Category | undefined {
  const theme = token?.values.theme;
  const isThemed = ({ name }: Category): boolean =>
    LOCALES.some((locale) => dictionaryOf(locale).get(keyOf(name))?.values.theme === theme);
  const [themed, rival] = theme ? categories.filter(isThemed) : [];
  return (
    token?.category ??
    (rival ? undefined : themed) ??
    categories.find(({ starter }) => starter !== null && starter === token?.topic?.starter)
  );
}

export function ruledCategory(description: string, scene: Scene): Category | undefined {
  const match = ruleMatcher(scene);
  const ruled = match(description, 'expense') ?? match(description, 'income');
  return scene.categories.find(({ id }) => id === ruled);
}

export function namesCategory(token: Token): boolean {
  return token.category !== undefined || token.topic?.reach === 'names';
}

/** The word that says outright where a row goes: "under Travel", "to Groceries". */
export function filedUnder(tokens: readonly Token[]): Token | undefined {
  return tokens.findLast((token, at) => {
    if (!namesCategory(token)) return false;
    const link = before(tokens, at);
    const labelled = is(link, 'filedUnder', 'categoryField') || is(tokens[at + 1], 'categoryField');
    return labelled || (is(link, 'to') && token.category !== undefined && has(tokens, 'add'));
  });
}

/** The word that tells most about what was bought: the thing before the place, and the head of a compound. */
export function mainSubject(tokens: readonly Token[], { vocabulary }: Scene): Token | undefined {
  let best: { token: Token; rank: number; phrase: number } | undefined;
  let [phrase, isPlace] = [0, false];
  for (const [at, token] of tokens.entries()) {
    if (!isContent(tokens[at - 1])) [phrase, isPlace] = [at, is(before(tokens, at), 'at', 'to', 'from', 'with')];
    if (!isSubject(token)) continue;
    const own = token.category?.starter === null;
    const rank = Number(own) * 4 + Number(own || !is(token, 'vague')) * 2 + Number(!isPlace);
    const isHead = vocabulary.head === 'last' && best?.phrase === phrase && best.token.topic?.reach !== 'names';
    if (!best || rank > best.rank || (rank === best.rank && isHead)) best = { token, rank, phrase };
  }
  return best?.token;
}
