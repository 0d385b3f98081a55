import { has, is, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { INCOMING, ORDERING, OUTGOING, ROWS, readFilter } from './filter';
import { type Earlier, type Meaning, type Query, type Reply, reply } from './meaning';
import { cannotPlace, gist, isContent, isIdle, opening, splitBefore } from './words';

const MOST_QUERIES = 4;
const ASKING: Role[] = ['howMuch', 'howMany', 'what', 'whether', 'show', 'search'];
export const TOPICS: Role[] = ['total', 'byCategory', 'balance', 'budget', 'left'];
const ALLOWED: Role[] = [...ASKING, ...TOPICS, 'and', 'add', 'yes', 'amountField', 'dateField', 'this', 'able', 'earn'];

function kindOf(tokens: readonly Token[], { filter }: Pick<Query, 'filter'>): Query['of'] | undefined {
  const subject = filter.categories ?? filter.search;
  if (has(tokens, 'budget') || (has(tokens, 'left') && subject)) return 'budget';
  if (has(tokens, 'byCategory')) return 'breakdown';
  if (has(tokens, 'balance', 'left') && !filter.type) return 'balance';
  if (filter.sort || filter.count) return 'list';
  if (has(tokens, 'howMany')) return 'count';
  if (
    (filter.account || has(tokens, 'account')) &&
    !filter.type &&
    !filter.when &&
    !subject &&
    !has(tokens, ...ROWS, 'total')
  )
    return 'balance';
  if (has(tokens, 'howMuch', 'total')) return 'total';
  if (has(tokens, 'show', 'dateField') && has(tokens, 'what')) return 'list';
  if (has(tokens, 'what') && has(tokens, 'received', 'earn') && !has(tokens, 'row', 'plural')) return 'total';
  if (has(tokens, 'show', 'search', 'row', 'plural', 'bought', 'whether') && !has(tokens, 'spent')) return 'list';
  return has(tokens, 'spent', 'received', 'income', 'expense') ? 'total' : undefined;
}

/** The filters that each overview has no use for. Answering without them would drop them silently. */
function ignored({ of, filter }: Query, { today }: Scene): boolean {
  const { when, categories, search, family, min, max, account } = filter;
  const isNow = !when || ((when.from ?? today) <= today && today <= (when.to ?? today));
  // A total of rows with one exact amount is far more likely a number that meant something else.
  if (of === 'total' || of === 'breakdown') return min !== undefined && min === max;
  if (of === 'balance') return Boolean(categories ?? search ?? min ?? max) || !isNow;
  return of === 'budget' && Boolean((search && !family) || (min ?? max ?? account));
}

function readQuery(tokens: readonly Token[], previous: Query | undefined, scene: Scene): Query | Reply {
  const { filter, unplaced } = readFilter(tokens, ALLOWED, scene);
  // "How much did I save?" is not about spending, and "on those" points at rows that no filter finds.
  const [link, last] = tokens.filter((token) => !is(token, 'question', 'stop')).slice(-2);
  const pointer =
    is(link, 'for') && is(last, 'it', 'plural') && !is(last, 'row', 'expense', 'income', 'refund', 'transfer');
  const stray = tokens.filter(
    (token) => (is(token, 'add') && is(token, 'hedge')) || (token === last && pointer && !isContent(last)),
  );
  if (unplaced.length + stray.length > 0) return cannotPlace([...unplaced, ...stray], scene);
  const of = kindOf(tokens, { filter });
  const follows =
    previous &&
    (!of ||
      (of === 'total' && tokens.filter((token) => !isIdle(token)).length === 1 && !has(tokens, 'spent')) ||
      (is(tokens[0], 'and') && !has(tokens, 'howMuch', 'howMany', 'show', ...TOPICS)));
  let query: Query = {
    of: of ?? (filter.min || filter.max || !(filter.categories ?? filter.search) ? 'list' : 'total'),
    filter,
  };
  if (follows) {
    // "And last month?" keeps the rest of the question before it.
    const changesSubject = filter.categories ?? filter.search ?? filter.type;
    const { when, account, currency, min, max, sort, count } = previous.filter;
    const kept = changesSubject ? { when, account, currency, min, max, sort, count } : previous.filter;
    const said = Object.entries(filter).filter(([, value]) => value !== undefined);
    query = {
      of: of === 'total' && has(tokens, 'total', 'howMuch') ? of : previous.of,
      filter: { ...kept, ...Object.fromEntries(said) },
    };
  }
  if (query.of === 'list' && filter.sort) {
    const several =
      has(tokens, 'plural', 'all') ||
      (scene.vocabulary.head === 'last' &&
        !tokens.some((token) => isContent(token) || is(token, ...ROWS, 'spent', 'bought', 'received')));
    query.filter.count ??= several ? undefined : 1;
  }
  const narrowing = tokens.filter((token) => is(token, 'narrowing'));
  if (query.of === 'total' && narrowing.length > 0 && !(query.filter.categories ?? query.filter.search))
    return cannotPlace(narrowing, scene);
  if (!ignored(query, scene)) return query;
  return cannotPlace(
    gist(tokens).filter((token) => !is(token, ...ALLOWED)),
    scene,
  );
}

/** One question, or several that each have a question word of their own. */
export function readQueries(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  const asks = (part: Token[]): boolean => has(part, ...ASKING, ...TOPICS, ...ORDERING);
  const sentences: Token[][] = [];
  for (const part of splitBefore(tokens, (token) => is(token, 'and', 'stop', 'question'))) {
    const last = sentences.at(-1);
    const standsAlone =
      last &&
      asks(last) &&
      asks(part) &&
      gist(last).length > 1 &&
      gist(part).length > 1 &&
      !is(opening(part), 'byCategory');
    if (last && !standsAlone) last.push(...part);
    else sentences.push(part);
  }
  const queries: Query[] = [];
  const previous = earlier?.meaning.kind === 'read' ? earlier.meaning.queries.at(-1) : undefined;
  for (const sentence of sentences) {
    const query = readQuery(sentence, queries.at(-1) ?? previous, scene);
    if ('kind' in query) return query;
    // "Income and spending this month" asks for two totals.
    const both = query.of === 'total' && !query.filter.type && has(sentence, ...INCOMING) && has(sentence, ...OUTGOING);
    const types = both ? (['income', 'expense'] as const) : [query.filter.type];
    queries.push(...types.map((type) => ({ ...query, filter: { ...query.filter, type } })));
  }
  return queries.length > MOST_QUERIES ? reply(scene.say('tooLong')) : { kind: 'read', queries };
}
