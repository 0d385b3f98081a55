import { has, is, isSubject, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { FOOD, namesCategory } from './categories';
import { isOddAmount } from './odd-amount';
import { isAboutAnother, isAnothersMoney } from './other-people';
import { isOutOfPlace } from './out-of-place';
import { phrasesIn } from './phrases';
import { hasLooseWord } from './strange-words';
import { amountAt, HAPPENED, isContent } from './words';

const STANDING = ['salary', 'housing'];

/** "Add 5 to the latte" changes a row, "20 with tip" tells a sum again, and "bought 100 dollars" spends nothing. */
function lacksGoods(clause: readonly Token[]): boolean {
  const [first] = phrasesIn(clause);
  if (!first) return has(clause, 'bought');
  const { words, lead } = first;
  if (is(lead, 'with') && !is(lead, 'via') && words.every((word) => is(word, 'weak'))) return true;
  return (
    has(clause, 'add') && is(lead, 'to') && !words[0]?.glued && words.some(isSubject) && !words.some(namesCategory)
  );
}

/** Verbs of buying also mean to fetch, to ask for or to set aside, and then their object is the sum: "جبت 200 من أوبر". */
function movesSum(clause: readonly Token[]): boolean {
  const at = amountAt(clause);
  const [verb, link] = [clause[at - 1], clause[at + 1]];
  const isObject = is(verb, 'bought', 'put', 'restating') && !is(verb, 'add') && is(link, 'from', 'to');
  const onlyPeople =
    has(clause, 'bought') && !has(clause, 'price') && clause.filter(isContent).every((word) => is(word, 'someone'));
  return onlyPeople || (isObject && isContent(clause[at + 2]) && !clause.slice(0, at).some(isContent));
}

/** "Dinner 200 on Ahmed" was his treat, and "on my birthday", "during the trip" or "by Friday" is not today. */
function hasOddLink(clause: readonly Token[]): boolean {
  if (clause.some((token, at) => is(token, 'during') || (is(token, 'via') && clause[at + 1]?.when))) return true;
  return phrasesIn(clause).some(({ words, at, lead }) => {
    const hasGoods = words.some((word) => is(word, 'detail') || (isSubject(word) && !is(word, 'weak')));
    return is(lead, 'upon') && !hasGoods && clause.slice(0, at).some(isSubject);
  });
}

/** "The lunch 55 was yesterday" and "lunch 55 to yesterday" speak of a row that exists. */
function describesRow(clause: readonly Token[], { vocabulary }: Scene): boolean {
  const sum = amountAt(clause);
  if (sum < 0 || has(clause, 'add', ...HAPPENED)) return false;
  const tells = (token: Token, at: number): boolean => is(token, 'restating') && at > sum + Number(vocabulary.verbLast);
  return clause.some(tells) || (is(clause[sum + 1], 'to') && Boolean(clause[sum + 2]?.when));
}

/** Rent and salary are often told of as they stand: "my salary 9000", "rent 3000 now", "the neighbour's rent". */
function tellsStanding(clause: readonly Token[], { vocabulary }: Scene): boolean {
  const at = clause.findIndex(({ topic }) => STANDING.includes(topic?.starter ?? ''));
  const [word, next] = [clause[at], clause[at + 1]];
  if (!word || is(word, 'weak')) return false;
  if (has(clause, 'turned') || (isContent(next) && !isSubject(next) && !is(next, 'quoted'))) return true;
  const isMine = !word.text.endsWith(word.stem) || is(next, 'me');
  return vocabulary.head === 'first' && isMine && !clause.some(({ when }) => when);
}

/** With no verb in the past, a date may be a coming one. Food is not priced months ahead. */
function mayBeToCome(clause: readonly Token[]): boolean {
  const isFood = clause.some(({ topic }) => FOOD.includes(topic?.starter ?? ''));
  return !has(clause, ...HAPPENED) && clause.some(({ when }) => when?.mayBeAhead && (when.anyWeek || !isFood));
}

/** Whether a clause might be anything but a plain report of the speaker's own money. `vouched` is what says that it is. */
export function isDoubtful(clause: readonly Token[], vouched: 'verb' | 'rule' | undefined, scene: Scene): boolean {
  const { head, verbLast } = scene.vocabulary;
  if (clause.some((_, at) => isOutOfPlace(clause, at, scene) || isOddAmount(clause, at, scene))) return true;
  if (hasLooseWord(clause, scene) || hasOddLink(clause) || lacksGoods(clause) || movesSum(clause)) return true;
  if (isAboutAnother(clause, scene) || isAnothersMoney(clause, scene) || describesRow(clause, scene)) return true;
  // In Arabic, "on me" before a sum is a debt. Only a verb in the first person says otherwise.
  const first = clause.find((token) => !is(token, 'stop', 'and'));
  const saidDone = clause.some((token) => is(token, ...HAPPENED, 'add') && !is(token, 'filler'));
  if (head === 'first' && !verbLast && is(first, 'for') && !is(first, 'price') && !saidDone) return true;
  if (mayBeToCome(clause)) return true;
  if (vouched === 'verb') return false;

  const isMoney = clause.some(({ quantity }) => quantity?.currencies) || has(clause, 'got');
  const named =
    vouched === 'rule' ||
    clause.some(isSubject) ||
    has(clause, 'expense', 'income') ||
    (isMoney && clause.some(isContent));
  const unordered = clause.some((token) => is(token, 'copula', 'move', 'put') && !is(token, 'add'));
  // A bill that has come is not yet paid.
  const billed = !verbLast && has(clause, 'got') && clause.some(({ topic }) => topic?.starter === 'bills');
  return !named || billed || unordered || (!saidDone && tellsStanding(clause, scene));
}
