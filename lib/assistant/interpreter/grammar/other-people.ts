import { has, is, isSubject, isUnknown, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { type Phrase, phrasesIn } from './phrases';
import { HAPPENED, isContent, LINKS, opening } from './words';

/** "Ahmed paid 50" is about someone else's money. */
export function isAboutAnother(tokens: readonly Token[], { vocabulary }: Scene): boolean {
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
    const needsLink = is(token, 'transfer') || (is(token, 'spent', 'bought') && !is(token, 'gave'));
    return vocabulary.head === 'first' && needsLink && is(tokens[at + 1], 'someone');
  });
}

/** "From my wife's card" is her money, and "returned 200 to Ahmed" or "my friend returned 200" is no refund. */
export function isAnothersMoney(clause: readonly Token[], { vocabulary }: Scene): boolean {
  const owned = clause.some(
    (token, at) =>
      (is(token, 'account') || token.values.accountKind) &&
      is(clause[vocabulary.head === 'first' ? at + 1 : at - 1], 'someone') &&
      !is(token, 'to'),
  );
  const repaid = ({ words, lead }: Phrase): boolean =>
    !words.some(isSubject) && (is(lead, 'to', 'refund') || has(words, 'someone'));
  return owned || (has(clause, 'refund') && phrasesIn(clause).some(repaid));
}
