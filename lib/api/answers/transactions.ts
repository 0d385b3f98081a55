import { z } from 'zod';
import { TRANSACTION_TYPES } from '@/lib/ledger/fields';
import type { listRecurring } from '@/lib/ledger/recurring/list-recurring';
import type { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { calendar, calendar_date, currency, type DataOf, date, decimal, money, range, whole, written } from './values';

const type = z.enum(TRANSACTION_TYPES);

const movement = money.extend({
  type,
  category: z.string().nullable(),
  description: z.string(),
  account: z.string(),
  to_account: z.string().optional(),
  to_amount: decimal.optional(),
  to_currency: currency.optional(),
});

export const Transaction = movement.extend({ id: whole, date, calendar_date, split_id: whole.optional() });
const transactions = Transaction.array();

export const TransactionList = z.toZod<DataOf<typeof listTransactions>>()(
  range.partial().extend({
    transactions,
    total_count: whole,
    sum_amount: decimal.nullable().describe('Null unless all matching rows share one type and currency'),
    totals: money.extend({ type, count: whole }).array(),
    spending: money.array().describe('Net of refunds, also when only expenses are listed'),
    truncated: z.boolean(),
    currency: currency.optional().describe('Set when only rows in this currency were looked at'),
  }),
);

export const SavedTransaction = Transaction.extend({
  parts: transactions.optional().describe('All the parts of a split'),
  ...written,
});
export const CreatedTransactions = z.object({ created_ids: whole.array(), transactions, ...written });
export const UpdatedTransactions = z.object({ updated: transactions, not_found: whole.array(), ...written });
export const DeletedTransactions = z.object({
  deleted_count: whole,
  deleted_ids: whole.array(),
  not_found: whole.array(),
  transactions,
  ...written,
});

export const RecurringItem = movement.extend({
  id: whole,
  frequency: z.enum(['weekly', 'monthly', 'yearly']),
  calendar,
  day: whole,
  next_date: date.nullable().describe('Null once it has ended'),
  calendar_date,
  end_date: date.nullable(),
});
export const RecurringList = z.toZod<DataOf<typeof listRecurring>>()(
  z.object({
    recurring: RecurringItem.array(),
    upcoming: movement.extend({ recurring_id: whole, date, calendar_date }).array(),
  }),
);
export const SavedRecurringItem = RecurringItem.extend(written);
