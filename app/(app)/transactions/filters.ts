import type { TransactionType } from '@/db/tables/ledger';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { NAMED_PERIODS, type NamedPeriod } from '@/lib/calendar/periods';
import { parseInput } from '@/lib/input/parse-input';
import type { Ledger } from '@/lib/ledger/ledger';
import { filterSchema, readFilter, UNCATEGORISED, viewRange } from '@/lib/ledger/transactions/filter';
import { SORTS } from '@/lib/ledger/transactions/list-transactions';

export type Sort = (typeof SORTS)[number];

/** The list's arguments in the one spelling that the controls use: names for ids, Gregorian ends for any month. */
export type Filters = {
  search?: string;
  period?: NamedPeriod;
  date_from?: IsoDate;
  date_to?: IsoDate;
  type?: TransactionType[];
  category?: string[];
  account?: string;
  currency?: string;
  min_amount?: string;
  max_amount?: string;
  sort?: Sort;
};

export function filtersOf(ledger: Ledger, query: Record<string, unknown>): Filters {
  const { sort, limit: _limit, offset: _offset, ...narrowing } = query;
  const input = parseInput(filterSchema, narrowing, ledger.t);
  const { range, types, categoryIds, accountId } = readFilter(ledger, input);
  const period = input.date_from || input.date_to ? undefined : NAMED_PERIODS.find((name) => name === input.period);
  const categoryName = (id: number): string =>
    id === UNCATEGORISED ? ledger.t('ledger.starters.uncategorised') : ledger.category(id).name;
  return {
    search: input.search || undefined,
    ...(period ? { period } : viewRange(range)),
    type: types && [...new Set(types)],
    category: categoryIds && [...new Set(categoryIds)].map(categoryName),
    account: accountId === undefined ? undefined : ledger.account(accountId).name,
    currency: input.currency?.trim().toUpperCase() || undefined,
    min_amount: input.min_amount || undefined,
    max_amount: input.max_amount || undefined,
    sort: sort && sort !== 'date_desc' ? SORTS.find((name) => name === String(sort).trim().toLowerCase()) : undefined,
  };
}
