import type { Category } from '@/lib/ledger/ledger';
import { has, is, isSubject, type Role, type Token } from '../reading/token';
import { isSeller } from './categories';
import { type Phrase, phrasesIn } from './phrases';
import type { Draft } from './settle';
import { before, HAPPENED, LINKS } from './words';

const EARNINGS = ['salary', 'other_income'];

export function isEarning({ topic, category }: Token): boolean {
  return category?.kind === 'income' || EARNINGS.includes(topic?.starter ?? '');
}

/** "A bonus from my boss" comes in, but "the driver's salary" or "the plumber's wage" may be paid out. */
function directionOfEarning(clause: Token[], verbs: Token[]): Draft['type'] {
  if (has(clause, 'expense')) return has(clause, 'received') && has(clause, 'twoWay') ? 'income' : undefined;
  if (has(verbs, 'received', 'got')) return 'income';
  const another = clause.some(
    (token, at) =>
      (is(token, 'someone') || (isSubject(token) && !isEarning(token) && !is(token, 'vague'))) &&
      !is(before(clause, at), 'from'),
  );
  const isTwoWay = has(clause, 'twoWay') && clause.filter(isEarning).length < 2;
  return another || isTwoWay ? undefined : 'income';
}

/** In "received 300 for tutoring" the sum is what came, and the goods only say why. A shop's may be a refund. */
function receivesSum(clause: Token[]): boolean {
  const links: Role[] = has(clause, 'arrived') ? ['from'] : ['from', 'for', 'to'];
  const mayBeOther = (word: Token): boolean => isSeller(word) || word.topic?.starter === 'bills';
  return phrasesIn(clause).every(
    ({ words, lead }) => !words.some(isSubject) || (is(lead, ...links) && !words.filter(isSubject).some(mayBeOther)),
  );
}

/** What is "received" may be a bill or an order, and what "arrives" may be anything, even guests. */
function isMoneyIn(clause: Token[], subject: Token | undefined): boolean {
  if (subject?.topic?.starter === 'gifts' || has(clause, 'earn') || (subject && receivesSum(clause))) return true;
  if (subject?.themes?.includes('rent') || (is(subject, 'payment') && !is(subject, 'vague')))
    return !has(clause, 'arrived') || has(clause, 'someone', 'from');
  const arrives = has(clause, 'arrived') && phrasesIn(clause).some(({ lead }) => !is(lead, ...LINKS));
  return !subject && !arrives && !has(clause, 'vague');
}

/** With "got" or no verb at all, the goods and the people around them must tell. */
function directionOfGoods(clause: Token[], verbs: Token[], subject: Token | undefined): Draft['type'] {
  const phrases = phrasesIn(clause);
  const isPerson = ({ words }: Phrase): boolean => !words.some(isSubject);
  const givers = phrases.filter(({ lead }) => is(lead, 'from'));
  const forAnother = phrases.some(
    (phrase) => is(phrase.lead, 'for', 'to') && (isPerson(phrase) || has(phrase.words, 'someone')),
  );
  const isRent = subject?.themes?.includes('rent');
  const eitherWay = !subject || isRent || is(subject, 'twoWay') || subject.topic?.starter === 'gifts';
  if (has(clause, 'expense')) return 'expense';
  // "Tutoring profit" and "got 200 from the ATM" are no plain purchase or income.
  if (has(clause, 'atm') ? !subject : clause.some(isEarning) && !has(verbs, 'spent', 'bought')) return undefined;
  if (has(verbs, 'got') && !has(clause, 'price')) {
    if (!subject && phrases.every(({ lead }) => is(lead, 'for', 'from')) && has(clause, 'work')) return 'income';
    if (eitherWay) return givers.length > 0 ? 'income' : subject && forAnother ? 'expense' : undefined;
    // "Got the lunch money", "got 300 for tutoring", "got 300 from Uber"
    const isPurpose = phrases.some(({ words, lead }) => words.includes(subject) && is(lead, 'for', 'to'));
    // Before a closing verb, nothing parts the shop from what was got there.
    const endsInGoods = ({ words, at }: Phrase): boolean =>
      words.some(isSeller) &&
      is(clause[at + words.length], 'got') &&
      words.some((word) => isSubject(word) && !isSeller(word));
    const isMoney = has(clause, 'payment') || (givers.length === phrases.length && !givers.some(endsInGoods));
    if (isPurpose || isMoney || (givers.some(isPerson) && !has(clause, 'for'))) return undefined;
  }
  const unsaid = !has(verbs, ...HAPPENED);
  if (unsaid && givers.some(({ words }) => eitherWay || has(words, 'someone'))) return undefined;
  if (subject) return unsaid && is(subject, 'twoWay') && !forAnother ? undefined : 'expense';
  if (has(clause, 'deposit', 'withdraw')) return undefined;
  // "Add 900 stipend" does not say which way, but "add 30 for stamps" does.
  const isPaid = has(verbs, 'spent', 'bought') || (givers.length === 0 && has(clause, 'for', 'at', 'price', 'did'));
  return isPaid ? 'expense' : undefined;
}

/** Whether money came in or went out. Undefined when the words could mean either. */
export function directionOf(
  clause: Token[],
  verbs: Token[],
  subject: Token | undefined,
  category: Category | undefined,
): Draft['type'] {
  const own = has(clause, ...HAPPENED);
  const starter = subject?.topic?.starter ?? '';
  if (has(verbs, 'refund') && (own || !has(clause, 'expense', 'income'))) return own ? 'refund' : undefined;
  if (has(clause, 'income')) return has(clause, 'spent') || starter === 'bills' ? undefined : 'income';
  if (own && has(verbs, 'spent', 'bought')) return has(verbs, 'received', 'sold') ? undefined : 'expense';
  if (category?.kind === 'income' || EARNINGS.includes(starter)) return directionOfEarning(clause, verbs);
  if (has(verbs, 'sold')) return own || !subject ? 'income' : undefined;
  if (has(verbs, 'received')) return isMoneyIn(clause, subject) && (own || !subject) ? 'income' : undefined;
  return category && !subject ? 'expense' : directionOfGoods(clause, verbs, subject);
}
