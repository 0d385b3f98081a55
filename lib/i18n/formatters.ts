import { languageTag, type Voice } from './locales';

/** `Intl` formatters cost far more to make than to use, so each is made once. */
function cached<Options, Formatter>(
  make: (tag: string, options: Options) => Formatter,
): (voice: Voice, options: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (voice, options) => {
    const tag = languageTag(voice);
    const key = tag + JSON.stringify(options);
    const formatter = made.get(key) ?? make(tag, options);
    made.set(key, formatter);
    return formatter;
  };
}

export const numberFormat = cached((tag, options: Intl.NumberFormatOptions) => new Intl.NumberFormat(tag, options));
export const dateFormat = cached((tag, options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(tag, options));

export function formatList(items: readonly string[], { locale }: Voice): string {
  return items.join(locale === 'en' ? ', ' : '، ');
}

/** The parts of a summary that are there, on one line. Beside Eastern digits a middle dot would read as a zero. */
export function formatFacts(facts: readonly (string | false | null | undefined)[], { locale }: Voice): string {
  return facts.filter(Boolean).join(locale === 'en' ? ' · ' : '؛ ');
}
