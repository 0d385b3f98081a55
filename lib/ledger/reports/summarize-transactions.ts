import { z } from 'zod';
import type { CalendarName } from '@/lib/calendar/calendar-names';
import type { DateRange, IsoDate } from '@/lib/calendar/iso-date';
import { previousRange, type Rhythm } from '@/lib/calendar/periods';
import { formatFacts, formatList } from '@/lib/i18n/formatters';
import { invalid } from '@/lib/input/refusal';
import { groupBy } from '@/lib/lists/group-by';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, toDecimal } from '@/lib/money/decimal';
import { money } from '../fields';
import type { Ledger } from '../ledger';
import { defineRead, type Outcome } from '../operation';
import {
  type Filter,
  type FilterInput,
  filterSchema,
  readFilter,
  viewRange,
  withRefunds,
  wordRange,
} from '../transactions/filter';
import { sumRows } from '../transactions/sum-rows';
import { byCurrency, flowOf } from '../transactions/totals';
import { type Figures, figuresOf, type Group, ranked, type Sided } from './figures';
import { closeRange, rhythmOf, TIME_UNITS, type TimeBucket, type TimeUnit, timeBuckets } from './time-buckets';

const FLOW_TYPES = ['expense', 'income', 'refund'] as const;

const schema = z.strictObject({
  group_by: z.enum(['category', 'account', ...TIME_UNITS]).default('category'),
  compare: z.boolean().optional(),
  by_category: z.boolean().optional(),
  ...filterSchema.shape,
  type: z.array(z.enum(FLOW_TYPES)).max(FLOW_TYPES.length).optional(),
});
type Input = z.output<typeof schema>;

export interface Series extends Figures {
  currency: Currency;
  /** Income less spending. */
  net: Decimal;
  groups: Group[];
}

export interface Summary {
  group_by: Input['group_by'];
  /** The calendar that the periods are cut and labelled in. */
  calendar: CalendarName;
  /** List arguments that give the rows behind the whole. A group narrows them by its own ids or dates. */
  filter: Omit<FilterInput, 'period' | 'calendar'> & { date_from?: IsoDate; date_to?: IsoDate };
  previous?: { date_from?: IsoDate; date_to?: IsoDate };
  /** One for each currency. */
  series: Series[];
}

async function readCells(
  ledger: Ledger,
  input: Input,
  filter: Filter,
  ranges: DateRange[],
  cut?: (range: DateRange) => TimeBucket[],
): Promise<Sided[]> {
  const byCategory = input.group_by === 'category' || input.by_category;
  const sides: Sided[][] = [];
  for (const range of ranges) {
    const starts = cut?.(range).map((bucket) => bucket.date_from);
    const cells = await sumRows(
      ledger,
      { ...filter, range },
      { byAccount: input.group_by === 'account', byCategory, starts },
    );
    sides.push(cells.map((cell) => ({ ...cell, previous: range !== ranges[0] })));
  }
  return sides.flat();
}

function rangeBefore({ t }: Ledger, input: Input, range: DateRange, rhythm: Rhythm): DateRange {
  const { date_from, date_to } = viewRange(range);
  if (!date_from || !date_to)
    throw invalid('compare', t('ledger.report.needsPeriod'), t('input.fixField', { field: 'period' }));
  return previousRange(range, input.period ? rhythm.calendar : (input.calendar ?? 'gregorian'), rhythm);
}

async function summarize(ledger: Ledger, sent: Input): Promise<Outcome<Summary>> {
  const { t, profile } = ledger;
  const undated = !sent.period && !sent.date_from && !sent.date_to;
  const input = undated && (sent.compare || sent.group_by === 'day') ? { ...sent, period: 'this_month' } : sent;
  const { group_by, compare = false, by_category, period: _period, calendar: _calendar, ...narrowing } = input;
  const unit = TIME_UNITS.find((name) => name === group_by) as TimeUnit | undefined;
  if (by_category && !unit && group_by !== 'category')
    throw invalid('by_category', t('ledger.leaveOut', { field: 'by_category' }));
  const filter = withRefunds(
    readFilter(ledger, { ...input, type: input.type?.length ? input.type : ['expense', 'income'] }),
  );
  const rhythm = rhythmOf(ledger, input);
  const range = unit ? await closeRange(ledger, filter.range, unit, rhythm) : filter.range;
  const before = compare ? rangeBefore(ledger, input, range, rhythm) : undefined;
  const buckets = unit && timeBuckets(ledger, range, unit, rhythm);
  const cut =
    unit &&
    buckets &&
    ((part: DateRange): TimeBucket[] => (part === range ? buckets : timeBuckets(ledger, part, unit, rhythm)));
  const cells = await readCells(ledger, input, filter, before ? [range, before] : [range], cut);

  const words: string[] = [];
  const series = byCurrency(ledger, cells, (cell) => cell.account_id).map(([currency, own]): Series => {
    const figures = (some: Sided[]): Figures => figuresOf(some, currency, compare);
    const inBucket = groupBy(own, (cell) => cell.bucket);
    const groups = buckets?.map((bucket, index): Group => {
      const some = inBucket.get(index) ?? [];
      return {
        ...bucket,
        ...figures(some),
        ...(by_category && { categories: ranked(ledger, some, 'category_id', figures) }),
      };
    });
    const { spending, income } = flowOf(own.filter((cell) => !cell.previous));
    if (spending !== 0n) words.push(t('ledger.total.spending', { amount: money(ledger, spending, currency) }));
    if (income !== 0n) words.push(t('ledger.total.income', { amount: money(ledger, income, currency) }));
    return {
      currency,
      ...figures(own),
      net: toDecimal(income - spending, currency),
      groups: groups ?? ranked(ledger, own, group_by === 'account' ? 'account_id' : 'category_id', figures),
    };
  });
  const count = series.reduce((sum, one) => sum + one.count, 0);
  const summary = [
    formatList(words, profile) || t('ledger.found', { count }),
    wordRange(ledger, range),
    filter.currency && t('ledger.currency.only', { currency: filter.currency }),
  ];
  const { date_from: _from, date_to: _to, ...rest } = narrowing;
  return {
    summary: formatFacts(summary, profile),
    data: {
      group_by,
      calendar: rhythm.calendar,
      filter: { ...rest, type: [...new Set(filter.types)], ...viewRange(range) },
      ...(before && { previous: viewRange(before) }),
      series,
    },
  };
}

export const summarizeTransactions = defineRead(schema, summarize);
