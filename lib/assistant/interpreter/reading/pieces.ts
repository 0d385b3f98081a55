import { stripDirectionMarks } from '@/lib/text/digits';
import { fold } from '@/lib/text/fold';
import type { Role } from './token';

/** A word, number or mark of a message, before any lexicon is asked. */
export interface Piece {
  text: string;
  folded: string;
  glued: boolean;
  shape?: Role;
}

const DIGIT = '[0-9٠-٩۰-۹０-９]';
const SHAPES: [Role | undefined, string][] = [
  ['quoted', '"[^"\\n]{1,200}"|“[^”\\n]{1,200}”|«[^»\\n]{1,200}»'],
  ['numericDate', `${DIGIT}{1,4}(?:/${DIGIT}{1,2}/|-${DIGIT}{1,2}-|\\.${DIGIT}{1,2}\\.)${DIGIT}{1,4}(?!${DIGIT})`],
  ['numericDate', `${DIGIT}{1,4}/${DIGIT}{1,4}`],
  ['clock', `${DIGIT}{1,2}:${DIGIT}{2}(?!${DIGIT})`],
  ['digits', `[1-9١-٩۱-۹]${DIGIT}{0,2}(?: [0٠۰]${DIGIT}{2})+(?!${DIGIT})`],
  ['digits', `(?:(?<![\\p{L}\\p{N}.])\\.)?${DIGIT}+(?:[.,٫٬]${DIGIT}+|[،']${DIGIT}{3}(?!${DIGIT}))*`],
  [undefined, "\\p{L}(?:[\\p{L}\\p{M}\\u200c]|['’&](?=\\p{L}))*"],
  ['question', '[?؟]'],
  ['stop', '[,،;؛.!\\n]'],
  [undefined, '[\\p{Sc}#]'],
  ['each', '[%٪*×]'],
  ['and', '[&+]'],
  ['mark', '\\S'],
];
const PIECE = new RegExp(SHAPES.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');

export function piecesOf(message: string): Piece[] {
  // The numbers of a numbered list are not amounts.
  const text = stripDirectionMarks(message)
    .replace(/(?<=ty)-(?=[a-z])/gi, ' ')
    .replace(/^ *\p{Nd}{1,2}[.)-] +(?=.*\p{Nd})/gmu, '');
  return [...text.matchAll(PIECE)].flatMap((match) => {
    const folded = match[0] === '\n' ? '\n' : fold(match[0]);
    const shape = SHAPES[match.indexOf(match[0], 1) - 1]?.[0];
    return folded ? [{ text: match[0], folded, shape, glued: /\S/.test(text[match.index - 1] ?? ' ') }] : [];
  });
}
