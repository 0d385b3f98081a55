import { fold, foldDescription } from '@/lib/text/fold';
import { keysOf } from '../reading/dictionary';
import { resembles } from '../reading/misspelling';
import { keysOfName } from '../reading/own-names';
import { has, is, isStrange, isSubject, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { isSeller } from './categories';
import { cliticsOf, headFirst, type Phrase, phrasesIn } from './phrases';
import { amountAt, HAPPENED, LINKS, opening } from './words';

const LONGEST_NAME = 3;
const TOLD: Role[] = [...HAPPENED, 'add', 'transfer', 'withdraw', 'deposit', 'put'];

/** A slip for a day or an account would leave the row on the default one. */
function mayBeSlip({ text }: Token, { vocabulary: { values }, accounts }: Scene): boolean {
  const listed = [values.day, values.weekday, values.accountKind].flatMap(Object.values).flatMap(keysOf);
  const named = accounts.flatMap(({ name }) => name.split(' ')).flatMap(keysOfName);
  return text.length > 3 && resembles(text, [...listed, ...named]);
}

/** "At Zorba", "with Sara": a link takes a noun. With no verb, it must hang on goods that are already named. */
function followsLink(word: Token, { words, at, lead }: Phrase, clause: readonly Token[], scene: Scene): boolean {
  if (!is(lead, ...LINKS, 'until') || is(lead, 'object')) return false;
  // A pronoun may be the link's noun already, as in the Persian "from me they took".
  if ((word !== words[0] || (scene.vocabulary.verbLast && clause[at - 1] !== lead)) && is(word, 'verbLike'))
    return false;
  if (has(clause, ...TOLD, 'expense', 'income') || clause.slice(0, at).some(isSubject)) return true;
  return lead !== opening(clause) && (words.some(isSubject) || (is(lead, 'for', 'at') && !clause.some(isSubject)));
}

/** "Bought a zorb", "bought a fancy jacket": a verb of buying takes a thing, or goods with words that describe them. */
function isObject({ words, at, lead }: Phrase, clause: readonly Token[], scene: Scene): boolean {
  const { verbLast, head } = scene.vocabulary;
  // In "Ahmed paid me" the verb says which way the money went, whoever he is.
  if (!verbLast && words.length === 1 && is(clause[at + 1], 'toMe')) return true;
  const verbs = verbLast ? clause.slice(at) : clause.slice(0, at);
  if (words.some(isSubject)) {
    return has(verbLast || !lead ? verbs : [lead], ...TOLD) && !isStrange(headFirst(words, scene)[0]);
  }
  // In Arabic the word after "paid" may be the one who did.
  if (is(lead, 'gave') && !verbLast) return words.length === 1;
  const buys = has(verbs, 'bought', 'sold') || has(clause, 'add') || (head === 'last' && is(lead, 'spent'));
  const isAlone = phrasesIn(clause).every((other) => other.at === at || is(other.lead, ...LINKS));
  return buys && isAlone && !clause.some(isSubject);
}

/** "Zorba cafe", "قهوة المكتب", "هدية لنورة": a name beside a kind of place, or a noun that shows its article or link. */
function qualifiesGoods(word: Token, { words }: Phrase, scene: Scene): boolean {
  const [head, second] = headFirst(words, scene);
  if (!head || !isSubject(head)) return false;
  const clitics = cliticsOf(word, scene);
  if (clitics?.includes('to')) return true;
  if (cliticsOf(head, scene)?.length === 0) return false;
  return word === second && (clitics?.length === 0 || (is(head, 'venue') && !is(word, 'verbLike')));
}

/** "Adobe subscription 89", "اقلام سبورة ٢٧ ريال": a compound with known goods is a name, unless a word has a verb's form. */
function joinsGoods(word: Token, { words, at }: Phrase, clause: readonly Token[], scene: Scene): boolean {
  const { head, plainVerbShape } = scene.vocabulary;
  const sum = amountAt(clause);
  const isTold = has(clause, ...TOLD, 'expense', 'income');
  if (plainVerbShape.test(fold(word.text)) || (at > sum && !isTold && head === 'first')) return false;
  const isMoney = isTold || Boolean(clause[sum]?.quantity?.currencies);
  if (!words.some((each) => isSubject(each) || is(each, 'detail', 'work'))) return false;
  // "My blood sugar was 130" gives a reading as readily as a price.
  if (!isMoney && has(clause, 'restating', 'copula')) return false;
  // The word may say whose salary or rent it is.
  if (words.some(({ topic, themes }) => topic?.starter === 'salary' || themes?.includes('rent'))) return false;
  const [main] = headFirst(words, scene);
  // With an unknown main noun the number may be no money ("exam score 95"), and the noun may be who paid.
  if (isStrange(main)) return head === 'last' && (isMoney || clause.some(isSeller));
  // After a noun with the Arabic article, a word without one says something about it.
  return cliticsOf(main, scene)?.length !== 0 || cliticsOf(word, scene)?.length === 0;
}

/** "Sharpies for class, 32 riyals": a thing and its purpose or seller, before a sum of money. */
function isThingFor(word: Token, { words, at }: Phrase, clause: readonly Token[], scene: Scene): boolean {
  const sum = amountAt(clause);
  const [, purpose] = phrasesIn(clause);
  if (!purpose || purpose.at > sum || at >= purpose.at) return false;
  if (!clause[sum]?.quantity?.currencies && !purpose.words.some(isSeller)) return false;
  const isVerb = words.some((each) => is(each, 'verbLike')) || scene.vocabulary.plainVerbShape.test(fold(word.text));
  return !isVerb && is(purpose.lead, 'for', 'to', 'from', 'at') && purpose.words.some(isSubject);
}

/**
 * Whether a word that no lexicon has could change what the clause means. It could be a verb of any mood, a day, a
 * currency or someone else, so it is harmless only where the grammar shows that it names or describes a thing.
 */
export function hasLooseWord(clause: readonly Token[], scene: Scene): boolean {
  const ruled = scene.rules.flatMap(({ text }) => [text, ...text.split(' ')]).map(foldDescription);
  return phrasesIn(clause).some((phrase) => {
    const strange = phrase.words.filter((word) => isStrange(word) && !ruled.includes(foldDescription(word.text)));
    const isHarmless = (word: Token): boolean => {
      // Persian makes its verbs of a noun and "did" or "gave": "قول دادم" is a promise.
      const makesVerb = scene.vocabulary.verbLast && is(clause[clause.indexOf(word) + 1], 'did', 'got', 'gave');
      const isLinked = followsLink(word, phrase, clause, scene);
      if (mayBeSlip(word, scene) || (makesVerb && !(isLinked && word === phrase.words[0]))) return false;
      return (
        isLinked ||
        isObject(phrase, clause, scene) ||
        qualifiesGoods(word, phrase, scene) ||
        joinsGoods(word, phrase, clause, scene) ||
        isThingFor(word, phrase, clause, scene)
      );
    };
    return strange.length > LONGEST_NAME || !strange.every(isHarmless);
  });
}
