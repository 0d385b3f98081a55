import { resemblesScale } from '../reading/misspelling';
import { wholeOf } from '../reading/numbers';
import { has, is, isSubject, isUnknown, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { namesCategory } from './categories';
import { before, HAPPENED, isContent, isIdle, isNegative, LINKS, opening } from './words';

/** Every part that a word can play in a plain report of money. A word with none of them raises doubt. */
const AT_HOME: Role[] = [
  ...LINKS,
  ...HAPPENED,
  ...([
    'add',
    'transfer',
    'move',
    'withdraw',
    'deposit',
    'put',
    'atm',
    'account',
    'and',
    'yes',
    'it',
    'total',
  ] as const),
  ...([
    'row',
    'expense',
    'income',
    'plural',
    'amountField',
    'dateField',
    'categoryField',
    'noteField',
    'vague',
  ] as const),
  ...(['digits', 'counter', 'label', 'clock', 'oClock', 'timeOfDay', 'show', 'entered', 'ongoing', 'all'] as const),
];

const STANDING = ['salary', 'housing'];

function isOutOfPlace(clause: readonly Token[], at: number, { vocabulary }: Scene): boolean {
  const [token, next] = [clause[at], clause[at + 1]];
  // Beside other goods, a word with two senses may have its other one: "cap coffee", or the Persian "fish" and "a month".
  if (is(token, 'periodic', 'hedge') && isSubject(token)) {
    if (next?.quantity && isSubject(clause[at - 1])) return true;
    if (vocabulary.head === 'last' && at === 0 && next && namesCategory(next)) return true;
  }
  if (!token || isContent(token) || token.accounts || token.roles.length === 0) return false;
  if (is(token, 'over', 'under', 'atLeast', 'atMost', 'between') && (next?.quantity || is(next, 'digits'))) return true;
  // "Flights from 900" is a price, and "keep coffee to 200" a limit.
  if (is(token, 'from', 'to') && next?.quantity && !has(clause, ...HAPPENED, 'add', 'transfer')) return true;
  // "I have 300 for groceries" has not been spent.
  if (is(token, 'holding'))
    return !clause.some(
      (each) =>
        is(each, ...HAPPENED, 'add', 'transfer', 'withdraw', 'deposit', 'put', 'expense', 'income') && !isSubject(each),
    );
  if (is(token, 'latest') || (is(token, 'categoryField') && is(before(clause, at), 'add'))) return true;
  // "Monthly rent" is one payment, and "rent 3000 monthly" a habit.
  if (is(token, 'periodic')) return !isContent(vocabulary.head === 'last' ? next : clause[at - 1]);
  if (is(token, 'ago') && has(clause, 'refund')) return false;
  // After "add", a bare "pay" or a "please" is harmless.
  if (is(token, 'hedge')) return !(has(clause, 'add') && is(token, ...HAPPENED, 'filler', 'polite'));
  return !isIdle(token) && !is(token, ...AT_HOME);
}

/** "Ahmed paid 50" is about someone else's money. */
function isAboutAnother(tokens: readonly Token[], { vocabulary }: Scene): boolean {
  const first = opening(tokens);
  const isPerson = (token: Token | undefined): boolean => isContent(token) && !isSubject(token);
  // A person who opens the sentence is its subject, whatever the verb, unless the speaker comes in too.
  const second = first && tokens[tokens.indexOf(first) + 1];
  const speaks = has(tokens, 'add', 'toMe', 'me') || (vocabulary.verbLast && has(tokens, ...HAPPENED));
  if (is(first, 'someone') && !isSubject(first) && !speaks && !(vocabulary.head === 'last' && isSubject(second)))
    return true;
  if (vocabulary.verbLast) return isPerson(first) && !has(tokens, ...HAPPENED, 'add') && has(tokens, 'expense');
  if (tokens.some((token, at) => is(token, 'via') && !is(token, 'with') && isPerson(tokens[at + 1]))) return true;
  const spoke = tokens.findIndex((token) => is(token, 'me'));
  return tokens.some((token, at) => {
    if (!is(token, 'spent', 'bought', 'got', 'did', 'sold', 'received', 'transfer', 'withdraw')) return false;
    const previous = tokens[at - 1];
    const subject = is(token, 'toMe') ? false : is(previous, 'someone') || (previous === first && isUnknown(first));
    if (subject && !(spoke >= 0 && spoke < at && is(tokens[at - 2], ...LINKS)) && !is(token, 'price')) return true;
    // In Arabic the one who paid may follow the verb.
    return (
      vocabulary.head === 'first' && is(token, 'spent', 'bought') && !is(token, 'gave') && is(tokens[at + 1], 'someone')
    );
  });
}

/** Unknown words that no link ties to the rest, as "with Sara" or "at Zorba" are tied. */
function looseWords(tokens: readonly Token[]): number[] {
  let tied = false;
  return tokens.flatMap((token, at) => {
    if (isUnknown(token)) return tied ? [] : at;
    if (!is(token, 'filler') && !isContent(token)) tied = is(token, ...LINKS, 'until') && !is(token, 'object');
    return [];
  });
}

/** An unknown word is harmless where an adjective would stand. Anywhere else it may be a verb of any mood. */
function mayBeVerb(tokens: readonly Token[], at: number, { vocabulary }: Scene): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (vocabulary.head === 'last') return is(previous, 'me') || (is(token, 'verbLike') && !isContent(next));
  return is(token, 'verbLike');
}

/** A minus sign, an hour, or a word beside it that may be a currency or a misspelt "thousand". */
function isOddAmount(tokens: readonly Token[], at: number, { vocabulary }: Scene): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!token?.quantity) return false;
  if (isNegative(tokens, at) || (isUnknown(previous) && /\p{Sc}/u.test(previous?.text ?? ''))) return true;
  if ((wholeOf(token) ?? Number.POSITIVE_INFINITY) <= (is(previous, 'label') ? 9999 : is(previous, 'at') ? 12 : 0))
    return true;
  if (!next || token.quantity.currencies || !(isUnknown(next) || is(next, 'nth'))) return false;
  // With the goods already named, a stray word after the sum may be a currency that no lexicon has.
  if (tokens.some(isSubject) && !isContent(tokens[at + 2])) return true;
  return next.text.length === 1 || resemblesScale(next.text, vocabulary);
}

/** Whether a clause might be anything but a plain report of the speaker's own money. `vouched` is what says that it is. */
export function isDoubtful(clause: readonly Token[], vouched: 'verb' | 'rule' | undefined, scene: Scene): boolean {
  const { head, verbLast } = scene.vocabulary;
  if (clause.some((_, at) => isOutOfPlace(clause, at, scene) || isOddAmount(clause, at, scene))) return true;
  // In Arabic, "on me" before a sum is a debt. Only a verb in the first person says otherwise.
  const first = clause.find((token) => !is(token, 'stop', 'and'));
  const saidDone = clause.some((token) => is(token, ...HAPPENED, 'add') && !is(token, 'filler'));
  const owed = head === 'first' && !verbLast && is(first, 'for') && !is(first, 'price') && !saidDone;
  if (owed || isAboutAnother(clause, scene)) return true;
  const loose = looseWords(clause);
  const strangeVerb = loose.some((at) => mayBeVerb(clause, at, scene));
  if (vouched === 'verb')
    return (
      strangeVerb && verbLast && loose.includes(clause.findLastIndex((token) => !token.quantity && !isIdle(token)))
    );

  const isMoney = clause.some(({ quantity }) => quantity?.currencies) || has(clause, 'got');
  const named =
    vouched === 'rule' ||
    clause.some(isSubject) ||
    has(clause, 'expense', 'income') ||
    (isMoney && clause.some(isContent));
  const unordered = clause.some((token) => is(token, 'copula', 'move', 'put') && !is(token, 'add'));
  // Money in is rare enough that "salary talks 12000" is worth a question.
  const oddIncome = loose.length > 0 && clause.some(({ category }) => category?.kind === 'income');
  // A bill that has come is not yet paid, and "my salary 9000" with no verb or day tells what it always is.
  const billed = !verbLast && has(clause, 'got') && clause.some(({ topic }) => topic?.starter === 'bills');
  const standing =
    head === 'first' &&
    !saidDone &&
    !clause.some(({ when }) => when) &&
    clause.some(
      ({ topic, text, stem }, at) =>
        STANDING.includes(topic?.starter ?? '') && (!text.endsWith(stem) || is(clause[at + 1], 'me')),
    );
  return !named || billed || standing || oddIncome || strangeVerb || unordered || loose.length > 2;
}
