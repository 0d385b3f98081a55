import { stripDirectionMarks, toLatinDigits } from '@/lib/text/digits';

/** A date or an amount in Latin digits and ASCII punctuation, with single plain spaces. */
export function plainFigures(text: string): string {
  return toLatinDigits(stripDirectionMarks(text))
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\s\0]+/g, ' ')
    .replaceAll('،', ',')
    .trim()
    .replace(/^'/, '');
}
