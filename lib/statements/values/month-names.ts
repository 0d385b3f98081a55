import { monthNamed, type NamedMonth } from '@/lib/calendar/parse-date';
import { fold } from '@/lib/text/fold';

/** Beyond our own three. Arabic has other month names in the Levant and the Maghreb. */
const LANGUAGES = 'en-GB de de-AT fr es pt it nl sv da nb fi pl cs hu ro tr ru uk el id ar-SY ar-MA ar-DZ'.split(' ');

let months: Map<string, number> | undefined;
let weekdays: Set<string> | undefined;

function key(name: string): string {
  return fold(name).replace(/\P{L}/gu, '');
}

function* namesOf(part: 'month' | 'weekday', dates: number[], languages: string[]): Generator<[string, number]> {
  for (const language of languages) {
    for (const style of ['long', 'short'] as const) {
      const format = new Intl.DateTimeFormat(language, { day: 'numeric', [part]: style, timeZone: 'UTC' });
      for (const [index, date] of dates.entries()) {
        const name = key(format.formatToParts(date).find(({ type }) => type === part)?.value ?? '');
        if (name) yield [name, index + 1];
      }
    }
  }
}

function gregorianMonths(): Map<string, number> {
  const dates = Array.from({ length: 12 }, (_, month) => Date.UTC(2020, month, 15));
  return new Map([...namesOf('month', dates, LANGUAGES), ['mrz', 3], ['mrt', 3], ['fev', 2], ['avr', 4]]);
}

export function isWeekday(words: string): boolean {
  const dates = Array.from({ length: 7 }, (_, day) => Date.UTC(2020, 0, day + 1));
  weekdays ??= new Set([...namesOf('weekday', dates, ['en', 'fa', ...LANGUAGES])].map(([name]) => name));
  return weekdays.has(key(words));
}

/** The month with this name in any language that banks write. */
export function statementMonth(name: string): NamedMonth | undefined {
  const known = monthNamed(name);
  if (known) return known;
  months ??= gregorianMonths();
  const month = months.get(key(name));
  return month ? { calendar: 'gregorian', month } : undefined;
}
