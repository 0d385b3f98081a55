import { distance } from 'fastest-levenshtein';
import { fold } from '@/lib/text/fold';
import type { Dictionary } from './dictionary';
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

/** Whether a word could be a slip for one of these keys. It is too unsure to mend by, but enough to ask. */
export function resembles(word: string, keys: readonly string[]): boolean {
  const typed = fold(word);
  return keys.some(
    (key) =>
      key.length > 2 &&
      (oneSlipApart(typed, key) || (key.length >= SHORTEST && key[0] === typed[0] && distance(typed, key) === 2)),
  );
}

/** "Lucnh". In the Arabic script, two letters swapped are too often another word. */
function swappedGoods(word: string, dictionary: Dictionary): Senses | undefined {
  if (!/^[a-z]{5,12}$/.test(word)) return undefined;
  const swaps = [...word.slice(2)].map(
    (letter, at) => word.slice(0, at + 1) + letter + word[at + 1] + word.slice(at + 3),
  );
  return swaps.map((swap) => dictionary.get(swap)).find((senses) => senses?.topic && senses.roles.length === 0);
}

export function mendSpelling(word: string, dictionary: Dictionary): Senses | undefined {
  // Letters are stretched for emphasis: "coffeeee", "قهوووة". Gulf speech has one sound for ض and ظ.
  const [once, twice] = ['$1', '$1$1'].map((kept) => dictionary.get(word.replace(/(.)\1{2,}/gu, kept)));
  const mended =
    once ??
    twice ??
    dictionary.get(word.replace(/[ضظ]/, (letter) => (letter === 'ض' ? 'ظ' : 'ض'))) ??
    swappedGoods(word, dictionary);
  if (mended || word.length < SHORTEST) return mended;
  const list = candidates.get(dictionary) ?? [...dictionary].filter(worthMending);
  candidates.set(dictionary, list);
  return list.find(([key]) => oneSlipApart(word, key))?.[1];
}
