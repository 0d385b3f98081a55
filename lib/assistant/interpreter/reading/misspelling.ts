import { distance } from 'fastest-levenshtein';
import { fold } from '@/lib/text/fold';
import type { Vocabulary } from '../lexicons/lexicon';
import { type Dictionary, keysOf } from './dictionary';
import type { Role, Senses } from './token';

/** Shorter words are too often one letter from another real word. */
const SHORTEST = 7;
const ROLES: Role[] = ['row', 'expense', 'balance', 'largest'];

const candidates = new WeakMap<Dictionary, [string, Senses][]>();

/** Words that do harm when taken for a description: a misspelt "yesterday" would date the row today. */
function worthMending([key, { values, topic, roles }]: [string, Senses]): boolean {
  if (key.length < SHORTEST || key.includes(' ')) return false;
  const matters = values.day ?? values.weekday ?? values.month ?? topic?.reach === 'names';
  return Boolean(matters) || roles.some((role) => ROLES.includes(role)) || roles.join() === 'plan';
}

function oneSlipApart(word: string, key: string): boolean {
  if (word[0] !== key[0] || Math.abs(word.length - key.length) > 1) return false;
  const edits = distance(word, key);
  return edits === 1 || (edits === 2 && [...word].sort().join() === [...key].sort().join());
}

/** Whether a word after a number could be a slip for "thousand" or "million". */
export function resemblesScale(word: string, { values }: Vocabulary): boolean {
  return Object.values(values.scale)
    .flatMap(keysOf)
    .some((key) => key.length > 2 && distance(fold(word), key) === 1 && key[0] === fold(word)[0]);
}

export function mendSpelling(word: string, dictionary: Dictionary): Senses | undefined {
  if (word.length < SHORTEST) return undefined;
  const list = candidates.get(dictionary) ?? [...dictionary].filter(worthMending);
  candidates.set(dictionary, list);
  return list.find(([key]) => oneSlipApart(word, key))?.[1];
}
