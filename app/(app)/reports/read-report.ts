import { z } from 'zod';
import type { Query } from '@/app/_ui/query';
import { type DateRange, lengthInDays, overlap } from '@/lib/calendar/iso-date';
import type { Rhythm } from '@/lib/calendar/periods';
import { parseInput } from '@/lib/input/parse-input';
import { ALL_DATES, type RangeInput, readRange } from '@/lib/ledger/fields';
import type { Account, Ledger } from '@/lib/ledger/ledger';
import { findAccount } from '@/lib/ledger/names';
import { type BalanceSeries, balanceOverTime } from '@/lib/ledger/reports/balance-over-time';
import { type Summary, summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { closeRange, rhythmOf, type TimeUnit } from '@/lib/ledger/reports/time-buckets';
import { filterSchema } from '@/lib/ledger/transactions/filter';
import { monthsUpTo, rangeArguments } from './report-period';

export const VIEWS = ['spending', 'flow', 'balance', 'comparison'] as const;
type View = (typeof VIEWS)[number];

const schema = z.object({
  view: z.enum(VIEWS).default('spending'),
  ...filterSchema.pick({ period: true, date_from: true, date_to: true, calendar: true, account: true }).shape,
});

export interface Report {
  ledger: Ledger;
  view: View;
  range: DateRange;
  rhythm: Rhythm;
  /** The period as the address gave it. Without one, each view has its own default. */
  asked: RangeInput;
  account?: Account;
  summaries: { title: 'byCategory' | 'byAccount' | 'overTime' | 'incomeSources'; data: Summary }[];
  balances: BalanceSeries[];
}

async function readFigures(
  ledger: Ledger,
  view: View,
  range: DateRange,
  filter: RangeInput & { account?: number },
): Promise<Partial<Pick<Report, 'summaries' | 'balances'>>> {
  const step = (mostDays: number): TimeUnit => (lengthInDays(range) <= mostDays ? 'day' : 'month');
  const summary = async (title: Report['summaries'][number]['title'], more: object): Promise<Report['summaries']> => {
    const { data } = await summarizeTransactions(ledger, { ...filter, ...more });
    return data.series.length > 0 ? [{ title, data }] : [];
  };
  switch (view) {
    case 'balance':
      return { balances: (await balanceOverTime(ledger, { ...filter, group_by: step(100) })).data.series };
    case 'comparison':
      return { summaries: await summary('byCategory', { compare: true }) };
    case 'flow': {
      const overTime = await summary('overTime', { group_by: step(45) });
      return { summaries: [...overTime, ...(await summary('incomeSources', { type: 'income' }))] };
    }
    case 'spending': {
      const byCategory = await summary('byCategory', { type: 'expense' });
      const byAccount = await summary('byAccount', { type: 'expense', group_by: 'account' });
      const spread = byAccount[0]?.data.series.some(({ groups }) => groups.length > 1);
      return { summaries: spread ? [...byCategory, ...byAccount] : byCategory };
    }
  }
}

/** This month or, for a chart over time, the last twelve without those before the ledger's first row. */
async function usualRange(ledger: Ledger, view: View, rhythm: Rhythm): Promise<DateRange> {
  if (view === 'spending' || view === 'comparison') return monthsUpTo(ledger.today, 1, rhythm);
  const year = monthsUpTo(ledger.today, 12, rhythm);
  return overlap(year, await closeRange(ledger, { ...ALL_DATES, to: year.to }, 'month', rhythm));
}

export async function readReport(ledger: Ledger, query: Query): Promise<Report> {
  const { view, account: reference, ...asked } = parseInput(schema, query, ledger.t);
  const account = reference ? findAccount(ledger, 'account', reference) : undefined;
  const { calendar } = rhythmOf(ledger, asked);
  // Whatever is shown, the shortcuts offer the user's own months, payday included.
  const rhythm = rhythmOf(ledger, { calendar });
  const range =
    asked.period || asked.date_from || asked.date_to
      ? await closeRange(ledger, readRange(ledger, asked), 'month', rhythm)
      : await usualRange(ledger, view, rhythm);
  const figures = await readFigures(ledger, view, range, { ...rangeArguments(range, calendar), account: account?.id });
  return { ledger, view, range, rhythm, asked, account, summaries: [], balances: [], ...figures };
}
