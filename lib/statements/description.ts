import { foldTight } from '@/lib/text/fold';
import { toStorable } from '@/lib/text/storable';

const MAX_LENGTH = 500;
const BETWEEN = ' — ';

export function cutDescription(text: string): string {
  return toStorable(text.length > MAX_LENGTH ? text.slice(0, MAX_LENGTH).replace(/\p{Surrogate}$/u, '') : text);
}

function onOneLine(text: string): string {
  return cutDescription(text.trim())
    .normalize('NFC')
    .replace(/[\p{Cc}\u2028\u2029]+|\u00a0/gu, ' ')
    .trim();
}

/** One description from payee, memo and the like. A piece that another repeats is said once. */
export function joinDescription(pieces: readonly (string | undefined)[]): string {
  const filled = pieces.map((piece) => onOneLine(piece ?? '')).filter(Boolean);
  if (filled.length < 2) return cutDescription(filled[0] ?? '');
  const keys = filled.map(foldTight);
  const repeated = (key: string, index: number): boolean =>
    keys.some((other, at) => (other === key ? at < index : key.length > 3 && other.includes(key)));
  return cutDescription(filled.filter((_, index) => !repeated(keys[index] ?? '', index)).join(BETWEEN));
}

/** The folded pieces of a description, in an order that doesn't depend on the file's columns. */
export function descriptionKey(description: string): string {
  return description.split(BETWEEN).map(foldTight).sort().join(' ');
}

/** Whether one key only adds pieces to the other, as when a later download has one more column. */
export function extendsKey(one: string, other: string): boolean {
  const [fewer = [], more = []] = [one.split(' '), other.split(' ')].sort((a, b) => a.length - b.length);
  return fewer.every((piece) => more.includes(piece));
}
