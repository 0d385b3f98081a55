import { exponentOf } from '@/lib/money/currencies';
import { fromFixed, toFixed, wholeOf } from '../reading/numbers';
import { has, is, isSubject, type Quantity, type Role, type Token, textOf } from '../reading/token';
import type { Scene } from '../scene';
import { holds, mentionsIn } from './accounts';
import { currencyOf, decimalOf } from './amounts';
import { namesCategory } from './categories';
import type { Filter, Sort } from './meaning';
import { categoryOf } from './own-categories';
import { phrasesIn } from './phrases';
import { before, HAPPENED, isContent, isIdle, LINKS, splitBefore } from './words';

const SORTS: [Role, Sort][] = [
  ['largest', 'amount_desc'],
  ['smallest', 'amount_asc'],
  ['earliest', 'date_asc'],
  ['latest', 'date_desc'],
];
export const ORDERING = SORTS.map(([role]) => role);
export const ROWS: Role[] = ['row', 'expense', 'income', 'plural'];
export const INCOMING: Role[] = ['income', 'received', 'sold', 'earn'];
export const OUTGOING: Role[] = ['expense', 'spent', 'bought'];
const PLACED: Role[] = [
  ...LINKS,
  ...HAPPENED,
  ...ORDERING,
  ...ROWS,
  'transfer',
  'all',
  'it',
  'entered',
  'account',
  'counter',
  'untilNow',
  'categoryField',
  'noteField',
];

/** Whether the number at this position says how many rows: "last 5", "3 largest", but not "the last 50 coffee". */
export function isRowCount(tokens: readonly Token[], at: number, { vocabulary }: Scene): boolean {
  const [previous, next] = [before(tokens, at), tokens[at + 1]];
  const count = wholeOf(tokens[at]);
  if (!count || is(next, 'insteadOf') || is(previous, 'over', 'under', 'atLeast', 'atMost', 'id', 'between'))
    return false;
  if (is(next, ...ORDERING, 'counter', 'plural') || is(tokens[at + 2], 'plural')) return true;
  if (vocabulary.head === 'first' && is(next, ...ROWS)) return true;
  if (!isContent(next) && (count <= 10 || !is(next, ...ROWS))) return is(tokens[at - 1], ...ORDERING);
  return (
    count <= 10 &&
    has(tokens, ...ORDERING) &&
    (vocabulary.head === 'first' || next?.topic?.reach === 'names') &&
    count > 1
  );
}

function readAmounts(tokens: readonly Token[], filter: Filter, used: Set<Token>, scene: Scene): void {
  const bound = (quantity: Quantity, step: bigint): Filter['min'] => {
    filter.currency ??= currencyOf(quantity.currencies, scene.profile.currency, scene);
    const currency = filter.currency ?? filter.account?.currency ?? scene.profile.currency;
    const value =
      toFixed(decimalOf(quantity, currency).replace(',', '')) +
      (step * toFixed('1')) / 10n ** BigInt(exponentOf(currency));
    return fromFixed(value < 0n ? 0n : value);
  };
  for (const [at, token] of tokens.entries()) {
    const { quantity } = token;
    const link = before(tokens, at);
    if (is(token, 'dual') && is(token, ...ROWS, 'plural')) [filter.count] = [2, used.add(token)];
    if (!quantity || used.has(token) || quantity.elliptic) continue;
    const upper = is(tokens[at + 1], 'and', 'to', 'until') && is(link, 'between', 'from') ? tokens[at + 2] : undefined;
    if (isRowCount(tokens, at, scene) && !filter.count) filter.count = wholeOf(token);
    else if (is(link, 'over', 'atLeast') && !filter.min) filter.min = bound(quantity, is(link, 'over') ? 1n : 0n);
    else if (is(link, 'under', 'atMost') && !filter.max) filter.max = bound(quantity, is(link, 'under') ? -1n : 0n);
    else if (filter.min || filter.max) continue;
    else [filter.min, filter.max] = [bound(quantity, 0n), bound(upper?.quantity ?? quantity, 0n)];
    const bounding = is(link, 'over', 'under', 'atLeast', 'atMost', 'between') ? link : undefined;
    for (const each of [token, bounding, ...(upper?.quantity ? [tokens[at + 1], upper] : [])]) if (each) used.add(each);
  }
}

function searchText(words: readonly Token[], { vocabulary }: Scene): string {
  const [only, second] = words;
  if (!only || second) return textOf(words);
  const article = Object.keys(vocabulary.prefixes).find(
    (prefix) => /ال$|لل$/.test(prefix) && only.stem.startsWith(prefix),
  );
  return isSubject(only) || is(only, 'quoted') ? only.stem : only.stem.slice(article?.length);
}

/** Categories by name, and at most one run of other words to search for. */
function readSubjects(tokens: readonly Token[], filter: Filter, used: Set<Token>, scene: Scene): void {
  // The Persian for "shopping" is also "purchase".
  const isRowWord = (token: Token, at: number): boolean =>
    is(token, 'expense') && !is(before(tokens, at), 'for', 'at', 'categoryField', 'expense') && !has(tokens, 'spent');
  // "During the holidays" is a time that no lexicon has, and not a kind of goods.
  const isTime = (at: number): boolean => is(before(tokens, at), 'during');
  const telling = tokens.filter(
    (token, at) => !used.has(token) && isContent(token) && !isRowWord(token, at) && !isTime(at),
  );
  // "Uber rides" are all of Uber, but "grocery delivery" is only a part of Groceries.
  for (const { words } of phrasesIn(tokens)) {
    const own = words.filter((word) => telling.includes(word));
    const strong = own.filter((word) => !is(word, 'vague'));
    const addsNothing = (word: Token): boolean =>
      is(word, 'vague') && !(is(word, 'weak') && strong.some(namesCategory));
    for (const word of strong.length > 0 ? own.filter(addsNothing) : []) used.add(word);
  }
  // In "when did I shop at Carrefour" the word is a verb.
  for (const [at, token] of tokens.entries())
    if (is(token, 'vague') && is(tokens[at - 1], 'me') && telling.length > 1) used.add(token);
  const words = telling.filter((token) => !used.has(token));
  const runs = splitBefore(
    words,
    (token, at) =>
      tokens[tokens.indexOf(token) - 1] !== words[at - 1] ||
      namesCategory(token) ||
      namesCategory(words[at - 1] ?? token),
  );
  const isGoods = ([first, second]: Token[]): boolean => !second && first?.topic?.reach === 'goods';
  const isName = ([first]: Token[]): boolean =>
    Boolean(first && namesCategory(first) && categoryOf(first, scene)) && !(has(tokens, 'search') && runs.length === 1);
  const others = runs.filter((run) => !isName(run));
  // "Coffee and taxis" adds two categories up, and "coffee at the mall" narrows one.
  const adds = runs.length > 1 && has(tokens, 'and', 'stop');
  const searched = others.find((run) => !isGoods(run)) ?? (adds ? undefined : others[0]);
  // "Coffee and Uber" is a union, which one call cannot ask for.
  if (searched && runs.length > 1 && has(tokens, 'and')) return;
  for (const run of runs) {
    const category = categoryOf(run[0], scene);
    if (run === searched) {
      filter.search = searchText(run, scene);
      const isKind = run.length === 1 && run[0]?.topic?.reach !== 'merchants' && !has(run, 'weak', 'metered');
      filter.family = isKind && runs.length === 1 ? category : undefined;
      filter.unrecognised = (runs.length > 1 || !run.every(isSubject)) && !has([...run, ...tokens], 'quoted', 'search');
    } else if (category && (isName(run) || (adds && isGoods(run)))) {
      filter.categories = [...new Set([...(filter.categories ?? []), category])];
    } else continue;
    for (const token of run) used.add(token);
  }
}

function typeOf(tokens: readonly Token[], filter: Filter): Filter['type'] {
  const [category] = filter.categories ?? (filter.family ? [filter.family] : []);
  if (has(tokens, 'refund')) return 'refund';
  if (has(tokens, 'transfer')) return 'transfer';
  // A "payment" goes whichever way its category does.
  if (category?.kind === 'income' && tokens.every((token) => !is(token, ...OUTGOING) || is(token, 'twoWay')))
    return 'income';
  const [into, out] = [
    has(tokens, ...INCOMING) || (has(tokens, 'got') && has(tokens, 'howMuch') && !category && !filter.search),
    has(tokens, ...OUTGOING),
  ];
  if (into !== out && !(into && category?.kind === 'expense')) return into ? 'income' : 'expense';
  return category?.kind === 'income' || into !== out ? category?.kind : undefined;
}

/** Reads which rows are meant. Every word must find a place, in the filter or among `allowed`, or it is returned. */
export function readFilter(
  tokens: readonly Token[],
  allowed: Role[],
  scene: Scene,
): { filter: Filter; unplaced: Token[] } {
  const filter: Filter = {};
  const foreign = tokens.filter(({ quantity, values }) => {
    const said = quantity?.currencies ?? values.currency?.split(' ').filter(Boolean);
    return said?.length && !scene.accounts.some((account) => holds(account, said));
  });
  if (foreign.length > 0) return { filter, unplaced: foreign };
  const { mentions, used } = mentionsIn(tokens, scene);
  const [mention, secondMention] = mentions;
  if (mention?.accounts.length === 1 && !secondMention) filter.account = mention.accounts[0];
  else if (mention) return { filter, unplaced: [...used] };

  for (const token of tokens) {
    const { when, values } = token;
    if (when && !filter.when) filter.when = when;
    else if (values.currency && !filter.currency)
      filter.currency = currencyOf(values.currency.split(' '), scene.profile.currency, scene);
    else continue;
    used.add(token);
  }
  readAmounts(tokens, filter, used, scene);
  readSubjects(tokens, filter, used, scene);
  const [order, secondOrder] = SORTS.filter(([role]) => has(tokens, role));
  // "The largest of the last three" picks twice, and one call sorts once.
  if (secondOrder) return { filter, unplaced: tokens.filter((token) => is(token, ...ORDERING)) };
  filter.sort = order?.[1];
  filter.type = typeOf(
    tokens.filter((token) => !used.has(token)),
    filter,
  );
  const isPlaced = (token: Token, at: number): boolean =>
    used.has(token) ||
    // The Arabic for "also" is "after" before a noun.
    (isIdle(token) && !(is(token, 'after') && isContent(tokens[at + 1]))) ||
    (is(token, 'vague') && !isSubject(token)) ||
    (is(token, ...PLACED, ...allowed) &&
      !(token.values.weekday ?? token.values.unit) &&
      (!isContent(token) || is(token, 'expense')));
  return { filter, unplaced: tokens.filter((token, at) => !isPlaced(token, at)) };
}
