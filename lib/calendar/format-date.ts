import { dateFormat } from '@/lib/i18n/formatters';
import type { Voice } from '@/lib/i18n/locales';
import { type CalendarName, INTL_CALENDARS } from './calendar-names';
import type { DateRange, IsoDate } from './iso-date';

/** How one person reads dates. A profile is one. */
export interface DateVoice extends Voice {
  calendar: CalendarName;
}

const STYLES = {
  /** 2 Jan 2027 */
  date: { day: 'numeric', month: 'short', year: 'numeric' },
  /** 2 Jan */
  day: { day: 'numeric', month: 'short' },
  /** January 2027 */
  month: { month: 'long', year: 'numeric' },
  monthName: { month: 'long' },
  shortMonthName: { month: 'short' },
  weekday: { weekday: 'long' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;
export type DateStyle = keyof typeof STYLES;

/** The parts are joined here, day first, because runtimes disagree on order, commas and eras. */
export function formatDate(date: IsoDate, voice: DateVoice, style: DateStyle = 'date'): string {
  const options = { ...STYLES[style], calendar: INTL_CALENDARS[voice.calendar], timeZone: 'UTC' };
  const parts = dateFormat(voice, options).formatToParts(new Date(date));
  return Object.keys(STYLES[style])
    .map((type) => parts.find((part) => part.type === type)?.value)
    .join(' ');
}

export function formatRange({ from, to }: DateRange, voice: DateVoice): string {
  return from === to ? formatDate(from, voice) : `${formatDate(from, voice)} – ${formatDate(to, voice)}`;
}
