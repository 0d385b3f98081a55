import { wholeOf } from '../reading/numbers';
import { has, is, isSubject, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { linesOf } from '../wording/rows-table';
import { ROWS, readFilter } from './filter';
import { type Earlier, type Filter, type Reply, reply, type Target } from './meaning';
import { amountAt, before, cannotPlace, gist, hasAmount, splitBefore } from './words';

/** More rows than this are shown before they are changed, unless "all" was said. */
const FEW = 10;
/** Each part may take two of a reply's ten steps. */
const MOST_PARTS = 4;
/** What is booked or goes on, so that cancelling it leaves its past rows true. */
const RUNNING: unknown[] = ['bills', 'housing', 'travel', 'health', 'education'];

function isNarrowed({ when, categories, search, min, max, account }: Filter): boolean {
  return Boolean(when ?? categories ?? search ?? min ?? max ?? account);
}

/** The rows in the previous reply's table, and a filter that finds them again. */
export function onScreen(earlier: Earlier | undefined): { shown: string[]; filter: Filter } | undefined {
  if (!earlier) return undefined;
  const { meaning, reply: text } = earlier;
  const shown = linesOf(text);
  if (shown.length === 0) return undefined;
  if (meaning.kind === 'add') {
    const dates = meaning.rows.map(({ date }) => date).sort();
    return { shown, filter: { when: { from: dates[0], to: dates.at(-1) } } };
  }
  if (meaning.kind === 'change')
    return {
      shown,
      filter: {
        when: meaning.values.date ? { from: meaning.values.date, to: meaning.values.date } : meaning.target.filter.when,
      },
    };
  const [query, second] = meaning.kind === 'read' ? meaning.queries : [];
  return query?.of === 'list' && !second ? { shown, filter: query.filter } : undefined;
}

/** "The second", "2", "1 and 3": places in a table. Undefined if the words say anything more. */
export function placesIn(tokens: readonly Token[], size: number): number[] | undefined {
  const words = gist(tokens).filter((token) => !is(token, 'and'));
  const counting = words.length > 0 ? words : tokens.filter(({ values }) => values.number);
  const places = counting.map((token) => wholeOf(token) ?? Number(token.values.ordinal ?? token.values.number));
  return places.length > 0 && places.every((place) => place >= 1 && place <= size) ? [...new Set(places)] : undefined;
}

function idsIn(tokens: readonly Token[]): number[] | undefined {
  const words = gist(tokens).filter((token) => !is(token, 'and'));
  const [first] = words;
  const ids = words.map(({ quantity }) =>
    quantity && !quantity.currencies && /^\d{1,9}$/.test(quantity.value) ? Number(quantity.value) : 0,
  );
  const link = first && before(tokens, tokens.indexOf(first));
  return is(link, 'id', 'row') && ids.every(Boolean) ? ids : undefined;
}

/** Whether the sum may not be a row's amount: "drop the rent to 3000", "take out 55 for lunch", "move 100 to Groceries". */
function hasLooseSum(tokens: readonly Token[], { min, search, categories, when }: Filter): boolean {
  const at = amountAt(tokens);
  if (
    !min ||
    is(tokens[at - 1], 'definite', 'price') ||
    has(tokens, ...ROWS, 'it', 'insteadOf', 'over', 'atLeast', 'between')
  )
    return false;
  const [link, next] = [before(tokens, at), tokens[at + 1]];
  const leads = !tokens.slice(0, at).some(isSubject) && is(next, 'for', 'from', 'to');
  return is(link, 'to') || leads || !(search ?? categories ?? when);
}

/** "Cancel the Uber" may be about the thing itself, unless a day or a sum shows that it is past. */
function mayCallOff(tokens: readonly Token[]): boolean {
  if (!has(tokens, 'cancel') || has(tokens, ...ROWS) || !tokens.some(isSubject)) return false;
  const runsOn = tokens.some(
    ({ topic, themes }) => themes?.includes('subscriptions') || RUNNING.includes(topic?.starter),
  );
  return runsOn || !(has(tokens, 'latest') || tokens.some(({ when, quantity }) => when ?? quantity));
}

/** Which rows a change or a delete is for. `verbs` are the roles of the order itself. */
export function readTarget(
  all: readonly Token[],
  verbs: Role[],
  earlier: Earlier | undefined,
  scene: Scene,
): Target | Reply {
  // The Arabic for "remove it" is also "a shawl", which may have been bought.
  const mayBeGoods = hasAmount(all) && all.some((token) => is(token, 'delete') && isSubject(token));
  const unsure = mayBeGoods || mayCallOff(all) || (has(all, 'question') && !has(all, 'polite'));
  const tokens = all.filter((token) => !is(token, ...verbs, 'yes') || (isSubject(token) && !is(token, ...verbs)));
  const screen = onScreen(earlier);
  const places = screen && !has(tokens, 'plural') ? placesIn(tokens, screen.shown.length) : undefined;
  if (screen && places) {
    return {
      filter: screen.filter,
      shown: places.flatMap((place) => screen.shown[place - 1] ?? []),
      take: 'all',
      unsure,
    };
  }
  const ids = idsIn(tokens);
  if (ids && !unsure) return { filter: {}, ids, take: 'all' };

  const { filter, unplaced } = readFilter(tokens, [], scene);
  const stray = [
    ...unplaced,
    ...tokens.filter((token) => is(token, 'not', 'account') && !(filter.account && is(token, 'account'))),
  ];
  if (stray.length > 0) return cannotPlace(stray, scene);
  // "Delete the Coffee category" and "delete Savings" are not about rows.
  const onlyAccount = filter.account && !filter.sort && !isNarrowed({ ...filter, account: undefined });
  if ((has(tokens, 'categoryField', 'noteField') || onlyAccount) && !has(tokens, 'row', 'expense', 'income'))
    return reply(scene.say('unsupported'));

  const many = has(all, 'all', 'plural');
  const entered = has(tokens, 'entered') && !filter.when;
  if (filter.sort && (!many || filter.count)) {
    const rival =
      earlier?.meaning.kind === 'add' && !isNarrowed(filter) && filter.sort === 'date_desc' && !filter.count
        ? screen?.shown.at(-1)
        : undefined;
    return { filter, take: 'first', entered, rival, unsure: unsure || (filter.count ?? 1) > FEW };
  }
  // "20, not 18" is about the row just written.
  if (screen && earlier?.meaning.kind !== 'read' && !many && has(all, 'insteadOf') && screen.shown.length === 1) {
    return { filter: { ...screen.filter, ...filter }, shown: screen.shown, take: 'one', unsure };
  }
  // After a list, "the August one" is one of that list.
  if (
    screen &&
    earlier?.meaning.kind === 'read' &&
    !many &&
    isNarrowed(filter) &&
    !filter.search &&
    !filter.categories
  ) {
    const { search, categories, family } = screen.filter;
    return { filter: { ...filter, search, categories, family }, take: 'one', unsure };
  }
  if (isNarrowed(filter)) {
    // "Delete Pets" may be about the category.
    const isBareName =
      filter.type !== 'income' &&
      !has(tokens, ...ROWS, 'definite') &&
      !isNarrowed({ ...filter, categories: undefined });
    // "Remove the taxi from Transport" may leave the row.
    const unfiles =
      verbs.includes('delete') && tokens.some((token, at) => token.category && is(before(tokens, at), 'from'));
    // "One of this week's coffees" is not all of them.
    const bounded = (has(all, 'all') || filter.when !== undefined) && !has(all, 'some');
    return {
      filter,
      take: many && bounded && !filter.sort && !filter.count ? 'all' : 'one',
      pair: has(all, 'dual'),
      unsure:
        unsure ||
        hasLooseSum(tokens, filter) ||
        unfiles ||
        Boolean(filter.count) ||
        (isBareName && verbs.includes('delete')),
    };
  }
  if (screen && !filter.type && !filter.count && !has(tokens, 'row') === many)
    return { ...screen, take: many ? 'all' : 'one', unsure: unsure || many };
  if (screen && !many && !filter.count) return { ...screen, take: 'one', unsure };
  if (many || filter.count) return reply(scene.say('askTarget'));
  return entered
    ? { filter, take: 'first', entered, unsure }
    : { filter: { ...filter, sort: 'date_desc' }, take: 'first', unsure: true };
}

/** "The latte and the espresso": several rows, each described on its own. A day that is said once is for all. */
export function readEach(tokens: readonly Token[], verbs: Role[], scene: Scene): Target[] | undefined {
  const parts = splitBefore(tokens, (token) => is(token, 'and'));
  if (parts.length < 2 || parts.length > MOST_PARTS || !parts.every((part) => part.some(isSubject))) return undefined;
  const targets = parts.flatMap((part) => {
    const target = readTarget(part, verbs, undefined, scene);
    return 'kind' in target || target.take !== 'one' || target.unsure ? [] : target;
  });
  const [when, another] = targets.flatMap(({ filter }) => filter.when ?? []);
  if (targets.length < parts.length) return undefined;
  return another ? targets : targets.map((target) => ({ ...target, filter: { ...target.filter, when } }));
}
