import { z } from 'zod';
import { addDays } from '@/lib/calendar/iso-date';
import { formatFacts } from '@/lib/i18n/formatters';
import { groupBy } from '@/lib/lists/group-by';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, toDecimal } from '@/lib/money/decimal';
import { applyCells, balancesAt } from '../accounts/balances';
import { readRange } from '../fields';
import { findAccount } from '../names';
import { defineRead } from '../operation';
import { filterSchema, wordRange } from '../transactions/filter';
import { sumRows } from '../transactions/sum-rows';
import { byCurrency } from '../transactions/totals';
import { closeRange, rhythmOf, TIME_UNITS, type TimeBucket, timeBuckets } from './time-buckets';

const schema = z.strictObject({
  group_by: z.enum(TIME_UNITS).default('month'),
  ...filterSchema.pick({ period: true, date_from: true, date_to: true, calendar: true, account: true }).shape,
});

export interface BalanceSeries {
  currency: Currency;
  /** The balance at the end of each period that has begun. */
  points: (TimeBucket & { balance: Decimal })[];
}

export const balanceOverTime = defineRead(schema, async (ledger, input) => {
  const accounts = input.account ? [findAccount(ledger, 'account', input.account)] : ledger.accounts;
  const rhythm = rhythmOf(ledger, input);
  const range = await closeRange(ledger, readRange(ledger, input), input.group_by, rhythm);
  const buckets = timeBuckets(ledger, range, input.group_by, rhythm);
  const cells = await sumRows(
    ledger,
    { range },
    { byAccount: true, starts: buckets.map((bucket) => bucket.date_from) },
  );
  const inBucket = groupBy(cells, (cell) => cell.bucket);
  const balances = await balancesAt(ledger, addDays(range.from, -1));

  const holders = byCurrency(ledger, accounts, ({ id }) => id);
  const series = holders.map(([currency]): BalanceSeries => ({ currency, points: [] }));
  for (const [index, bucket] of buckets.entries()) {
    if (bucket.date_from > ledger.today) break;
    applyCells(balances, inBucket.get(index) ?? []);
    for (const [position, [currency, own]] of holders.entries()) {
      const balance = own.reduce((sum, { id }) => sum + (balances.get(id) ?? 0n), 0n);
      series[position]?.points.push({ ...bucket, balance: toDecimal(balance, currency) });
    }
  }
  return {
    summary: formatFacts([ledger.t('ledger.report.balance'), wordRange(ledger, range)], ledger.profile),
    data: { group_by: input.group_by, calendar: rhythm.calendar, date_from: range.from, date_to: range.to, series },
  };
});
