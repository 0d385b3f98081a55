import { fold } from '@/lib/text/fold';

/** Folded words with a space at each end, without the Arabic article, and with `bookDate` as two. */
export function spacedWords(text: string): string {
  const words = fold(text.slice(0, 120).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).match(/\p{L}+/gu) ?? [];
  return ` ${words.map((word) => word.replace(/^ال(?=..)/, '')).join(' ')} `;
}

/**
 * Compiles comma-separated phrases into a test of `spacedWords` text. A phrase matches whole words; `*` at an end lets
 * the word go on there, as in compounds and inflections.
 */
export function wordList(phrases: string): RegExp {
  const patterns = phrases.split(',').map((written) => {
    const phrase = written.trim();
    return spacedWords(phrase).slice(phrase.startsWith('*') ? 1 : 0, phrase.endsWith('*') ? -1 : undefined);
  });
  return new RegExp(patterns.join('|'));
}
