import type { Category } from '@/lib/ledger/ledger';
import { ruleMatcher } from '@/lib/ledger/rules/match-rule';
import { has, is, isStrange, isSubject, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { categoryOf, themedCategories } from './own-categories';
import { cliticsOf, headFirst, type Phrase, phrasesIn } from './phrases';
import { before } from './words';

const MEALS = ['restaurants', 'coffee'];
export const FOOD = [...MEALS, 'groceries'];
/** Their short, common words also start the names of other things. */
const MANY_SENSED = ['groceries', 'coffee', 'bills'];

/** What one phrase says about the category. */
interface Clue {
  word: Token;
  lead?: Token;
  category?: Category;
  strength: number;
  /** It points to a category that the user made. */
  own: boolean;
  /** It tells where or what for, and not what. */
  aside: boolean;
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

function starterOf({ word }: Clue): string {
  return word.topic?.starter ?? '';
}

function namesOwn({ category }: Token): boolean {
  return category?.starter === null;
}

export function isSeller(word: Token): boolean {
  return word.topic?.reach === 'merchants' || is(word, 'venue');
}

function strongest(clues: readonly Clue[]): Clue[] {
  const most = Math.max(...clues.map(({ strength }) => strength));
  return clues.filter(({ strength }) => strength === most);
}

/** Whether another word of a compound may change what it is: a "golf course" is no course, but "gym shoes" are shoes. */
function contests(other: Clue, head: Clue): boolean {
  const [kind, own] = [starterOf(other), starterOf(head)];
  // Water or a phone says what a thing is for: "شیر آب" is a tap, and neither milk nor water.
  const isAlike = kind === own && (other === head || !is(other.word, 'metered'));
  if (isAlike || (is(other.word, 'vague') && other.strength < 2) || namesCategory(head.word)) return false;
  if (namesCategory(other.word)) return own !== 'shopping' || is(head.word, 'homonym', 'vague', 'weak', 'metered');
  const standsAlone = own === 'shopping' || MEALS.includes(own) || isSeller(head.word);
  return !standsAlone && !(own === 'transport' && (kind === 'travel' || isSeller(other.word)));
}

/** Whether a word that no lexicon has may make something else of the goods: a "coffee grinder", "شیر ظرفشویی". */
function isRecast(head: Clue, { words }: Phrase, scene: Scene): boolean {
  if (isSeller(head.word)) return false;
  if (!head.aside && isStrange(headFirst(words, scene)[0])) return true;
  const qualified = words.some((word) => isStrange(word) && !cliticsOf(word, scene)?.includes('to'));
  const isFickle = scene.vocabulary.head === 'first' && MANY_SENSED.includes(starterOf(head));
  return qualified && (isFickle || is(head.word, 'homonym'));
}

function clueOf(phrase: Phrase, bought: boolean, scene: Scene): Clue[] {
  const { words, lead } = phrase;
  const aside = is(lead, 'at', 'to', 'from', 'with', 'until', 'after', 'before');
  const clues = headFirst(words, scene)
    .filter(isSubject)
    .map((word): Clue => {
      const own = namesOwn(word) || themedCategories(word, scene).length > 0;
      const weak = !own && !word.category && !(bought && is(word, 'metered')) && is(word, 'weak', 'metered');
      const strength = weak ? 0 : is(word, 'vague', 'weak') && !namesOwn(word) ? 1 : 2;
      return { word, lead, own, aside, strength, category: weak ? undefined : categoryOf(word, scene) };
    });
  const [head] = strongest(clues);
  if (!head) return [];
  // In "dog shampoo" the dog decides, whether or not the user has a category for it.
  const owner = clues.find(({ word }) => namesOwn(word) || word.themes?.includes('pets') || namesGift(word));
  if (owner) return [owner];
  const unsure = isRecast(head, phrase, scene) || clues.some((other) => contests(other, head));
  return [unsure ? { ...head, category: undefined } : head];
}

function namesGift(word: Token): boolean {
  return word.topic?.starter === 'gifts' && namesCategory(word);
}

/** Whether a place says nothing against the thing: a taxi goes anywhere, but shampoo from a pharmacy could be either. */
function yieldsTo(place: Clue, thing: Clue): boolean {
  const [where, what] = [starterOf(place), starterOf(thing)];
  // "A burger and a coke" is one meal.
  if (MEALS.includes(what) && (MEALS.includes(where) || (what === 'restaurants' && where === 'groceries')))
    return !place.own && !isSeller(place.word);
  if (!place.aside || place.own) return false;
  if (thing.own || namesCategory(thing.word) || what === 'transport' || where === 'shopping') return true;
  return MEALS.includes(what) && !FOOD.includes(where);
}

/** The word that tells most about what was bought, and its category unless other words point elsewhere. */
export function subjectOf(tokens: readonly Token[], scene: Scene): { word?: Token; category?: Category } {
  const clues = phrasesIn(tokens).flatMap((phrase) => clueOf(phrase, has(tokens, 'bought', 'got'), scene));
  // "Shoes for the kids" go to the user's own Kids, going by taxi is a ride, and chicken at a restaurant is a meal.
  const deciding = clues.filter(
    (clue, at) =>
      (clue.own && at > 0 && is(clue.lead, 'for')) ||
      (clue.word.themes?.includes('rides') && is(clue.lead, 'via', 'price') && has(tokens, 'did')) ||
      (starterOf(clue) === 'restaurants' &&
        isSeller(clue.word) &&
        clues.every((each) => FOOD.includes(starterOf(each)))),
  );
  // "A USB hub from Jarir": the shop confirms what a part of the name suggests.
  const shop = clues.find(({ word }) => word.topic?.reach === 'merchants');
  if (shop && clues.every((clue) => !clue.own && starterOf(clue) === starterOf(shop)))
    deciding.push(...clues.filter(({ category }) => category));
  const telling = deciding.length > 0 ? deciding : strongest(clues);
  const main = telling.find(({ aside }) => !aside) ?? telling[0];
  if (!main) return {};
  // "Perfume for her birthday" may be a gift.
  const mayBeGift = starterOf(main) === 'shopping' && clues.some((clue) => starterOf(clue) === 'gifts');
  // "Two packs of noodles" are no meal out.
  const mayBeGrocery =
    MEALS.includes(starterOf(main)) && has(tokens, 'packed') && !clues.some(({ word }) => isSeller(word));
  const agreed =
    !mayBeGift && !mayBeGrocery && telling.every((clue) => clue.category === main.category || yieldsTo(clue, main));
  return { word: main.word, category: agreed ? main.category : undefined };
}

/** Income from tutoring, a sale or a relative is Other income, unless the user has made categories for such things. */
export function incomeCategory(
  clause: readonly Token[],
  subject: Token | undefined,
  meant: Category | undefined,
  { categories }: Scene,
): Category | undefined {
  if (meant?.kind === 'income') return meant;
  const mayBePay =
    (has(clause, 'employer') && !has(clause, 'work')) || clause.some(({ topic }) => topic?.starter === 'salary');
  const hasOwn = categories.some(({ kind, starter }) => kind === 'income' && !starter);
  const isExplained =
    subject !== undefined ||
    has(clause, 'sold', 'someone', 'work') ||
    phrasesIn(clause).some(({ lead }) => is(lead, 'for'));
  return isExplained && !mayBePay && !hasOwn ? categories.find(({ starter }) => starter === 'other_income') : undefined;
}
