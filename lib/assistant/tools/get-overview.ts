import { z } from 'zod';
import { listAccounts } from '@/lib/ledger/accounts/list-accounts';
import { listBudgets } from '@/lib/ledger/budgets/list-budgets';
import { listCategories } from '@/lib/ledger/categories/list-categories';
import { listChanges } from '@/lib/ledger/changes/list-changes';
import { fields } from '@/lib/ledger/fields';
import type { Ledger } from '@/lib/ledger/ledger';
import { defineRead, type Outcome } from '@/lib/ledger/operation';
import { listRates } from '@/lib/ledger/rates/list-rates';
import { listRecurring } from '@/lib/ledger/recurring/list-recurring';
import { balanceOverTime } from '@/lib/ledger/reports/balance-over-time';
import { listRules } from '@/lib/ledger/rules/list-rules';
import { defineTool } from './tool';

const OVERVIEWS = {
  accounts: listAccounts,
  budgets: listBudgets,
  recurring: listRecurring,
  categories: listCategories,
  rules: listRules,
  rates: listRates,
  changes: (ledger: Ledger, raw: object) => listChanges(ledger, { ...raw, limit: 10, rows: 1 }),
  balance_history: balanceOverTime,
};
type Subject = keyof typeof OVERVIEWS;

export type Overview = { [Of in Subject]: { of: Of } & Awaited<ReturnType<(typeof OVERVIEWS)[Of]>>['data'] }[Subject];

const schema = z.strictObject({
  of: z.enum(Object.keys(OVERVIEWS) as Subject[]),
  period: fields.period.optional(),
  calendar: fields.calendar.optional(),
});

export const getOverviewTool = defineTool({
  name: 'GetOverview',
  description:
    'Account balances, what is left of budgets, recurring items with what is coming, and other lists. Not for ' +
    'spending totals. period is for budgets and balance_history.',
  service: defineRead(schema, async (ledger, { of, period, calendar }): Promise<Outcome<Overview>> => {
    const { summary, data } = await OVERVIEWS[of](
      ledger,
      period || of === 'balance_history' ? { period, calendar } : {},
    );
    return { summary, data: { of, ...data } as Overview };
  }),
  writes: false,
});
