import { numberFormat } from '@/lib/i18n/formatters';
import { toCalendarDay } from './calendars';
import { type DateVoice, formatDate, formatRange } from './format-date';
import { addDays, type DateRange } from './iso-date';

function monthsCovered({ from, to }: DateRange, { calendar }: DateVoice): number | undefined {
  const [first, next] = [toCalendarDay(from, calendar), toCalendarDay(addDays(to, 1), calendar)];
  return first.day === 1 && next.day === 1 ? (next.year - first.year) * 12 + next.month - first.month : undefined;
}

/** Only a whole month or year goes by its name: one that starts on payday is spelled out. */
export function periodName(range: DateRange, voice: DateVoice): string {
  const months = monthsCovered(range, voice);
  const first = toCalendarDay(range.from, voice.calendar);
  if (months === 1) return formatDate(range.from, voice, 'month');
  if (months === 12 && first.month === 1) return numberFormat(voice, { useGrouping: false }).format(first.year);
  if (months) return `${formatDate(range.from, voice, 'month')} – ${formatDate(range.to, voice, 'month')}`;
  const oneYear = range.from !== range.to && first.year === toCalendarDay(range.to, voice.calendar).year;
  return oneYear
    ? `${formatDate(range.from, voice, 'day')} – ${formatDate(range.to, voice)}`
    : formatRange(range, voice);
}

/** Short enough to stand under a mark. */
export function periodTick(range: DateRange, voice: DateVoice): string {
  return formatDate(range.from, voice, monthsCovered(range, voice) === 1 ? 'shortMonthName' : 'day');
}
