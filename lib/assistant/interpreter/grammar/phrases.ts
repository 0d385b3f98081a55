import { is, isSubject, type Role, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { before, isContent } from './words';

/** A run of words that names one thing, such as "a large chicken shawarma". */
export interface Phrase {
  words: Token[];
  /** Where it starts in the clause. */
  at: number;
  /** The link, verb or other word that leads to it. */
  lead?: Token;
}

export function phrasesIn(tokens: readonly Token[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const [at, token] of tokens.entries()) {
    if (!isContent(token)) continue;
    const previous = tokens[at - 1 - Number(is(tokens[at - 1], 'ezafe'))];
    // A verb such as "dined" names its goods too, and what follows it is its object.
    const continues = isContent(previous) && !(isSubject(previous) && is(previous, 'did'));
    if (continues) phrases.at(-1)?.words.push(token);
    else phrases.push({ words: [token], at, lead: before(tokens, at) });
  }
  return phrases;
}

/** The words of a compound, starting with its main noun. */
export function headFirst(words: readonly Token[], { vocabulary }: Scene): readonly Token[] {
  return vocabulary.head === 'first' ? words : words.toReversed();
}

/** The roles of the clitics that a word seems to start with. An article has none. */
export function cliticsOf(word: Token | undefined, { vocabulary }: Scene): Role[] | undefined {
  return Object.entries(vocabulary.prefixes).findLast(([prefix]) => word?.text.startsWith(prefix))?.[1];
}
