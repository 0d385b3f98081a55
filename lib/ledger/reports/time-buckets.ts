import { formatDate, formatRange } from '@/lib/calendar/format-date';
import { type DateRange, daysBetween, type IsoDate, overlap } from '@/lib/calendar/iso-date';
import { periodAround, periodsIn, type Rhythm } from '@/lib/calendar/periods';
import { invalid } from '@/lib/input/refusal';
import { ALL_DATES, type RangeInput } from '../fields';
import { type Ledger, live } from '../ledger';

export const TIME_UNITS = ['day', 'week', 'month'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

const BUCKET_LIMIT = 400;
const LEAST_DAYS = { day: 1, week: 7, month: 29 };

export interface TimeBucket {
  label: string;
  date_from: IsoDate;
  date_to: IsoDate;
}

/** The user's own months, payday included, unless the question is put in another calendar or a whole month or year. */
export function rhythmOf({ profile }: Ledger, { calendar, period }: RangeInput): Rhythm {
  const numbered = /\p{Nd}/u.test(period ?? '');
  // A named period is the user's own, whichever calendar the call writes its dates in.
  const asked = numbered ? (calendar ?? 'gregorian') : period ? profile.calendar : (calendar ?? profile.calendar);
  const own = asked === profile.calendar && !numbered && !/year/i.test(period ?? '');
  return { calendar: asked, week_start: profile.week_start, month_start_day: own ? profile.month_start_day : 1 };
}

/** Closes a range's open ends at the periods of the ledger's first and last rows. */
export async function closeRange(ledger: Ledger, range: DateRange, unit: TimeUnit, rhythm: Rhythm): Promise<DateRange> {
  if (range.from > ALL_DATES.from && range.to < ALL_DATES.to) return range;
  const { first, last } = await ledger.db
    .selectFrom('transactions')
    .select(({ fn }) => [fn.min<IsoDate | null>('date').as('first'), fn.max<IsoDate | null>('date').as('last')])
    .where(live(ledger))
    .executeTakeFirstOrThrow();
  const latest = [ledger.today, last ?? ledger.today, range.from].sort()[2] as IsoDate;
  const to = range.to < ALL_DATES.to ? range.to : periodAround(latest, unit, rhythm).to;
  const earliest = first && first < to ? first : to;
  return { from: range.from > ALL_DATES.from ? range.from : periodAround(earliest, unit, rhythm).from, to };
}

/** The range cut into periods. The first and last are trimmed to it. */
export function timeBuckets({ t, profile }: Ledger, range: DateRange, unit: TimeUnit, rhythm: Rhythm): TimeBucket[] {
  if (daysBetween(range.from, range.to) / LEAST_DAYS[unit] > BUCKET_LIMIT) {
    throw invalid('group_by', t('ledger.report.tooFine', { limit: BUCKET_LIMIT }), t('ledger.report.tooFineHint'));
  }
  const voice = { ...profile, calendar: rhythm.calendar };
  return [...periodsIn(range, unit, rhythm)].map((period) => {
    const { from, to } = overlap(period, range);
    const wholeMonth = unit === 'month' && rhythm.month_start_day === 1 && from === period.from && to === period.to;
    const label = wholeMonth ? formatDate(from, voice, 'month') : formatRange({ from, to }, voice);
    return { label, date_from: from, date_to: to };
  });
}
