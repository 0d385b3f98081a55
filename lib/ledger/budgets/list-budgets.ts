import { z } from 'zod';
import { formatRange } from '@/lib/calendar/format-date';
import { type DateRange, type IsoDate, lengthInDays, overlap } from '@/lib/calendar/iso-date';
import { periodAround, periodsIn } from '@/lib/calendar/periods';
import { formatFacts, formatList } from '@/lib/i18n/formatters';
import { invalid } from '@/lib/input/refusal';
import { groupBy } from '@/lib/lists/group-by';
import { type Currency, shareMinorUnit } from '@/lib/money/currencies';
import { type Decimal, divideRounded, type Minor, toDecimal } from '@/lib/money/decimal';
import { formatMoney } from '@/lib/money/format-money';
import { fields, readDate, readRange } from '../fields';
import type { Ledger } from '../ledger';
import { defineRead } from '../operation';
import { sumRows } from '../transactions/sum-rows';
import { flowOf } from '../transactions/totals';
import { standingBudgets } from './standing-budgets';

export const monthSchema = z
  .strictObject({ period: fields.period, date: fields.date, calendar: fields.calendar })
  .partial();

export interface BudgetProgress {
  currency: Currency;
  amount: Decimal;
  spent: Decimal;
  /** Negative once overspent. */
  left: Decimal;
  percent: number;
  /** What an even pace would have spent by the end of today. */
  expected: Decimal;
  /** What can be spent on each remaining day, today included. Null outside the month. */
  per_day: Decimal | null;
  pace: 'on_track' | 'fast' | 'over';
}

export interface BudgetStatus extends BudgetProgress {
  category_id: number;
  category: string;
}

export interface BudgetList {
  date_from: IsoDate;
  date_to: IsoDate;
  days_left: number;
  elapsed_percent: number;
  budgets: BudgetStatus[];
  totals: BudgetProgress[];
}

/** The month that `period` names, or the user's own month around `date` or today. */
export function readMonth(ledger: Ledger, { period, date, calendar }: z.output<typeof monthSchema>): DateRange {
  const { profile, t } = ledger;
  if (!period) return periodAround(date ? readDate(ledger, 'date', date, calendar) : ledger.today, 'month', profile);
  const range = readRange(ledger, { period, calendar });
  const days = lengthInDays(range);
  if (days < 28 || days > 31) throw invalid('period', t('ledger.budget.oneMonth'), t('ledger.budget.oneMonthHint'));
  // Budgets run by the user's own months, so another calendar's month stands for the one it shares most days with.
  const shared = (month: DateRange): number => lengthInDays(overlap(month, range));
  return [...periodsIn(range, 'month', profile)].reduce((best, month) => (shared(month) > shared(best) ? month : best));
}

export async function budgetsFor(ledger: Ledger, month: DateRange): Promise<BudgetList> {
  const set = await standingBudgets(ledger, month.to);
  const cells =
    set.length > 0 ? await sumRows(ledger, { range: month, types: ['expense', 'refund'] }, { byCategory: true }) : [];
  const budgets = set.map((budget) => {
    const own = cells.filter(
      (cell) =>
        cell.category_id === budget.category_id &&
        shareMinorUnit(ledger.account(cell.account_id).currency, budget.currency),
    );
    return { ...budget, spent: flowOf(own).spending };
  });

  const days = lengthInDays(month);
  const elapsed = lengthInDays(overlap(month, { ...month, to: ledger.today }));
  const days_left = lengthInDays(overlap(month, { ...month, from: ledger.today }));
  const progress = (currency: Currency, amount: Minor, spent: Minor): BudgetProgress => {
    // Nobody plans in fractions of a toman.
    const step = currency === 'IRT' ? 10n : 1n;
    const expected = elapsed === days ? amount : step * divideRounded(amount * BigInt(elapsed), step * BigInt(days));
    const left = amount - spent;
    const running = elapsed > 0 && days_left > 0;
    return {
      currency,
      amount: toDecimal(amount, currency),
      spent: toDecimal(spent, currency),
      left: toDecimal(left, currency),
      percent: Number((spent * 100n) / amount),
      expected: toDecimal(expected, currency),
      per_day: running ? toDecimal(left > 0n ? step * (left / (step * BigInt(days_left))) : 0n, currency) : null,
      pace: left < 0n ? 'over' : spent > expected ? 'fast' : 'on_track',
    };
  };
  return {
    date_from: month.from,
    date_to: month.to,
    days_left,
    elapsed_percent: Math.round((100 * elapsed) / days),
    budgets: budgets.map(({ category_id, currency, amount, spent }) => ({
      category_id,
      category: ledger.category(category_id).name,
      ...progress(currency, amount, spent),
    })),
    totals: [...groupBy(budgets, ({ currency }) => currency)].map(([currency, own]) =>
      progress(
        currency,
        own.reduce((sum, { amount }) => sum + amount, 0n),
        own.reduce((sum, { spent }) => sum + spent, 0n),
      ),
    ),
  };
}

export const listBudgets = defineRead(monthSchema, async (ledger, input) => {
  const { t, profile } = ledger;
  const month = readMonth(ledger, input);
  const data = await budgetsFor(ledger, month);
  const used = data.totals.map(({ spent, amount, currency }) =>
    t('ledger.budget.used', {
      spent: formatMoney(spent, currency, profile),
      amount: formatMoney(amount, currency, profile),
    }),
  );
  const summary = [
    t('ledger.budget.count', { count: data.budgets.length }),
    formatList(used, profile),
    formatRange(month, profile),
  ];
  return { summary: formatFacts(summary, profile), data };
});
