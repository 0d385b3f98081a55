import { z } from 'zod';
import type { balanceOverTime } from '@/lib/ledger/reports/balance-over-time';
import type { Group } from '@/lib/ledger/reports/figures';
import type { summarizeTransactions } from '@/lib/ledger/reports/summarize-transactions';
import { TIME_UNITS } from '@/lib/ledger/reports/time-buckets';
import { filterSchema } from '@/lib/ledger/transactions/filter';
import { calendar, currency, type DataOf, decimal, range, whole } from './values';

const figures = {
  spending: decimal.describe('Net of refunds'),
  income: decimal,
  count: whole,
  previous_spending: decimal.optional(),
  previous_income: decimal.optional(),
  spending_change: decimal.optional(),
  spending_change_percent: z.number().nullish().describe('Null when nothing was spent before'),
};

const group = z.object({
  label: z.string(),
  ...figures,
  ...range.partial().shape,
  category_id: whole.optional().describe('0 for rows with no category'),
  account_id: whole.optional(),
});
export const SummaryGroup: z.ZodType<Group> = group.extend({ categories: group.array().optional() });

export const Summary = z.toZod<DataOf<typeof summarizeTransactions>>()(
  z.object({
    group_by: z.enum(['category', 'account', ...TIME_UNITS]),
    calendar,
    filter: filterSchema
      .omit({ period: true, calendar: true })
      .extend(range.partial().shape)
      .describe('The query that lists the rows behind these figures'),
    previous: range.partial().optional(),
    series: z.object({ currency, ...figures, net: decimal, groups: SummaryGroup.array() }).array(),
  }),
);

export const BalanceHistory = z.toZod<DataOf<typeof balanceOverTime>>()(
  range.extend({
    group_by: z.enum(TIME_UNITS),
    calendar,
    series: z.object({ currency, points: range.extend({ label: z.string(), balance: decimal }).array() }).array(),
  }),
);
