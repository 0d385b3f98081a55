import { has, is, isSubject, isUnknown, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { namesCategory } from './categories';
import { isOddAmount } from './odd-amount';
import { type Phrase, phrasesIn } from './phrases';
import { hasLooseWord } from './strange-words';
import { before, HAPPENED, isContent, isIdle, LINKS, opening } from './words';

/** Every part that a word can play in a plain report of money. A word with none of them raises doubt. */
const AT_HOME: Role[] = [
  ...LINKS,
  ...HAPPENED,
  ...(['add', 'transfer', 'move', 'withdraw', 'deposit', 'put', 'atm', 'account', 'and', 'yes', 'it'] as const),
  ...(['row', 'expense', 'income', 'plural', 'amountField', 'dateField', 'categoryField', 'noteField'] as const),
  ...(['digits', 'counter', 'label', 'clock', 'oClock', 'timeOfDay', 'entered', 'ongoing', 'all'] as const),
  ...(['total', 'vague', 'detail'] as const),
];

const STANDING = ['salary', 'housing'];

function isOutOfPlace(clause: readonly Token[], at: number, { vocabulary }: Scene): boolean {
  const [token, next] = [clause[at], clause[at + 1]];
  // Beside other goods, a word with two senses may have its other one: "cap coffee", or the Persian "fish" and "a month".
  if (is(token, 'periodic', 'hedge') && isSubject(token)) {
    if (next?.quantity && isSubject(clause[at - 1])) return true;
    if (vocabulary.head === 'last' && at === 0 && next && namesCategory(next)) return true;
  }
  // "Lunch 50 in dirhams"
  if (token?.values.currency && !token.accounts && !is(next, 'account') && !is(clause[at - 1], 'account')) return true;
  if (!token || isContent(token) || token.accounts || token.roles.length === 0) return false;
  if (is(token, 'over', 'under', 'atLeast', 'atMost', 'between') && (next?.quantity || is(next, 'digits'))) return true;
  // "Flights from 900" is a price, and "keep coffee to 200" a limit.
  if (is(token, 'from', 'to') && next?.quantity && !has(clause, ...HAPPENED, 'add', 'transfer')) return true;
  // "I have 300 for groceries" has not been spent.
  if (is(token, 'did') && !is(token, 'price') && next?.quantity && is(clause[at + 2], 'for'))
    return !vocabulary.verbLast;
  if (is(token, 'holding'))
    return !clause.some(
      (each) =>
        is(each, ...HAPPENED, 'add', 'transfer', 'withdraw', 'deposit', 'put', 'expense', 'income') && !isSubject(each),
    );
  if (is(token, 'latest') || (is(token, 'categoryField') && is(before(clause, at), 'add'))) return true;
  // "Monthly rent" is one payment, and "rent 3000 monthly" a habit.
  if (is(token, 'periodic')) return !isContent(vocabulary.head === 'last' ? next : clause[at - 1]);
  if ((is(token, 'ago') && has(clause, 'refund')) || (is(token, 'price') && has(clause, 'bought'))) return false;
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

/** "From my wife's card" is her money, and "returned 200 to Ahmed" is not the speaker's refund. */
function isAnothersMoney(clause: readonly Token[], { vocabulary }: Scene): boolean {
  const owned = clause.some(
    (token, at) =>
      (is(token, 'account') || token.values.accountKind) &&
      is(clause[vocabulary.head === 'first' ? at + 1 : at - 1], 'someone') &&
      !is(token, 'to'),
  );
  const repaid = ({ words, lead }: Phrase): boolean => !words.some(isSubject) && is(lead, 'to', 'refund');
  return owned || (has(clause, 'refund') && phrasesIn(clause).some(repaid));
}

/** "Add 5 to the latte" changes a row, and "bought 100 dollars" spends nothing. */
function lacksGoods(clause: readonly Token[]): boolean {
  const [first] = phrasesIn(clause);
  if (!first) return has(clause, 'bought');
  const { words, lead } = first;
  return (
    has(clause, 'add') && is(lead, 'to') && !words[0]?.glued && words.some(isSubject) && !words.some(namesCategory)
  );
}

/** "Dinner 200 on Ahmed" was his treat, and "on my birthday", "during the trip" or "by Friday" is not today. */
function hasOddLink(clause: readonly Token[]): boolean {
  if (clause.some((token, at) => is(token, 'during') || (is(token, 'via') && clause[at + 1]?.when))) return true;
  return phrasesIn(clause).some(({ words, at, lead }) => {
    const hasGoods = words.some((word) => is(word, 'detail') || (isSubject(word) && !is(word, 'weak')));
    return is(lead, 'upon') && !hasGoods && clause.slice(0, at).some(isSubject);
  });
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

/** Whether a clause might be anything but a plain report of the speaker's own money. `vouched` is what says that it is. */
export function isDoubtful(clause: readonly Token[], vouched: 'verb' | 'rule' | undefined, scene: Scene): boolean {
  const { head, verbLast } = scene.vocabulary;
  if (clause.some((_, at) => isOutOfPlace(clause, at, scene) || isOddAmount(clause, at, scene))) return true;
  if (hasLooseWord(clause, scene) || hasOddLink(clause) || lacksGoods(clause)) return true;
  if (isAboutAnother(clause, scene) || isAnothersMoney(clause, scene)) return true;
  // In Arabic, "on me" before a sum is a debt. Only a verb in the first person says otherwise.
  const first = clause.find((token) => !is(token, 'stop', 'and'));
  const saidDone = clause.some((token) => is(token, ...HAPPENED, 'add') && !is(token, 'filler'));
  if (head === 'first' && !verbLast && is(first, 'for') && !is(first, 'price') && !saidDone) return true;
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
