import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import type { TransactionType } from '@/db/tables/ledger';
import { formatDate, formatRange } from '@/lib/calendar/format-date';
import type { DateRange, IsoDate } from '@/lib/calendar/iso-date';
import { invalid } from '@/lib/input/refusal';
import { type Currency, shareMinorUnit } from '@/lib/money/currencies';
import type { Minor } from '@/lib/money/decimal';
import { fold } from '@/lib/text/fold';
import { ALL_DATES, fields, readAmount, readCurrency, readRange, TRANSACTION_TYPES } from '../fields';
import { type Ledger, live } from '../ledger';
import { answersTo, findAccount, findCategory, incomeTwin, nameKey } from '../names';

/** In a filter and in `totals`, the id of "no category". */
export const UNCATEGORISED = 0;

export const filterSchema = z
  .strictObject({
    period: fields.period,
    date_from: fields.date,
    date_to: fields.date,
    calendar: fields.calendar,
    type: z.array(z.enum(TRANSACTION_TYPES)).max(TRANSACTION_TYPES.length),
    category: z.array(fields.reference).max(200),
    account: fields.reference,
    currency: fields.currency,
    min_amount: fields.amount,
    max_amount: fields.amount,
    search: z.string().max(500),
  })
  .partial();
export type FilterInput = z.output<typeof filterSchema>;

/** Which rows are meant. A list, its totals, a report and an export all go by one of these. */
export interface Filter {
  range: DateRange;
  types?: TransactionType[];
  categoryIds?: number[];
  /** On either side of a transfer. */
  accountId?: number;
  currency?: Currency;
  minAmount?: Minor;
  maxAmount?: Minor;
  words?: string[];
}

function readCategoryId(ledger: Ledger, reference: string, types?: TransactionType[]): number {
  const key = nameKey(reference);
  if (key === String(UNCATEGORISED) || answersTo('uncategorised', key)) return UNCATEGORISED;
  const category = findCategory(ledger, 'category', reference);
  const incomeOnly = types?.length === 1 && types[0] === 'income';
  return ((incomeOnly && incomeTwin(ledger, category)) || category).id;
}

/** Amounts compare within one currency only: the named one, the account's, or the user's. */
export function readFilter(ledger: Ledger, input: FilterInput, sortsByAmount = false): Filter {
  const account = input.account ? findAccount(ledger, 'account', input.account) : undefined;
  const named = input.currency ? readCurrency(ledger, 'currency', input.currency) : undefined;
  const currency = named ?? account?.currency ?? ledger.profile.currency;
  const [minAmount, maxAmount] = (['min_amount', 'max_amount'] as const).map((field) =>
    input[field] ? readAmount(ledger, field, input[field], currency) : undefined,
  );
  if (minAmount !== undefined && maxAmount !== undefined && minAmount > maxAmount) {
    throw invalid(
      'max_amount',
      ledger.t('ledger.amountsBackwards'),
      ledger.t('input.fixField', { field: 'max_amount' }),
    );
  }
  const words = fold(input.search ?? '').match(/\S+/g);
  return {
    range: readRange(ledger, input),
    types: input.type?.length ? input.type : undefined,
    categoryIds: input.category?.length
      ? input.category.map((name) => readCategoryId(ledger, name, input.type))
      : undefined,
    accountId: account?.id,
    currency: sortsByAmount || input.min_amount || input.max_amount ? currency : named,
    minAmount,
    maxAmount,
    words: words ? [...new Set(words)] : undefined,
  };
}

/** Spending is net of refunds, so a question about expenses reads their refunds too. */
export function withRefunds(filter: Filter): Filter {
  return filter.types?.includes('expense') ? { ...filter, types: [...filter.types, 'refund'] } : filter;
}

export function contains(folded: string): RawBuilder<boolean> {
  return sql<boolean>`folded like ${`%${folded.replace(/[\\%_]/g, '\\$&')}%`}`;
}

export function allOf(conditions: (RawBuilder<unknown> | false | undefined)[]): RawBuilder<boolean> {
  return sql<boolean>`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

/** `= one value` lets an index give rows in order, which `= any` does not. */
function oneOf(column: string, values: readonly (string | number)[]): RawBuilder<unknown> {
  return values.length === 1 ? sql`${sql.ref(column)} = ${values[0]}` : sql`${sql.ref(column)} = any(${values})`;
}

/** The conditions that `transactions` and its monthly `totals` can both answer. */
export function dimensionConditions(ledger: Ledger, filter: Filter): (RawBuilder<unknown> | false | undefined)[] {
  const { types, categoryIds, accountId, currency } = filter;
  const holders = currency && ledger.accounts.filter((account) => shareMinorUnit(account.currency, currency));
  return [
    types && oneOf('type', types),
    categoryIds?.includes(UNCATEGORISED)
      ? sql`coalesce(category_id, 0) = any(${categoryIds}) and type not in ('transfer', 'adjustment')`
      : categoryIds && oneOf('category_id', categoryIds),
    accountId !== undefined && sql`(account_id = ${accountId} or to_account_id = ${accountId})`,
    holders && holders.length < ledger.accounts.length ? sql`account_id = any(${holders.map(({ id }) => id)})` : false,
  ];
}

/** The filter as a condition on `transactions`, the owner included. */
export function matching(ledger: Ledger, filter: Filter): RawBuilder<boolean> {
  const { range, minAmount, maxAmount, words = [] } = filter;
  return allOf([
    live(ledger),
    range.from > ALL_DATES.from && sql`date >= ${range.from}`,
    range.to < ALL_DATES.to && sql`date <= ${range.to}`,
    ...dimensionConditions(ledger, filter),
    minAmount !== undefined && sql`amount >= ${minAmount}`,
    maxAmount !== undefined && sql`amount <= ${maxAmount}`,
    ...words.map(contains),
  ]);
}

/** The ends that a range really has, under the names that filters use. */
export function viewRange({ from, to }: DateRange): { date_from?: IsoDate; date_to?: IsoDate } {
  return { ...(from > ALL_DATES.from && { date_from: from }), ...(to < ALL_DATES.to && { date_to: to }) };
}

export function wordRange({ t, profile }: Ledger, range: DateRange): string | undefined {
  const { date_from, date_to } = viewRange(range);
  if (date_from && date_to) return formatRange(range, profile);
  if (date_from) return t('ledger.period.since', { date: formatDate(date_from, profile) });
  return date_to && t('ledger.period.until', { date: formatDate(date_to, profile) });
}
