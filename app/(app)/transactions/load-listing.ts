import type { Ledger } from '@/lib/ledger/ledger';
import { listTransactions, type TransactionList } from '@/lib/ledger/transactions/list-transactions';
import { toLatinDigits } from '@/lib/text/digits';
import { type Filters, filtersOf } from './filters';

const PAGE_SIZE = 50;

export interface Listing {
  filters: Filters;
  list: TransactionList;
  limit: number;
  offset: number;
}

function countOf(value: unknown): number {
  return Number(toLatinDigits(String(value ?? 0)));
}

/** One page of the rows that an address asks for. */
export async function loadListing(ledger: Ledger, query: Record<string, unknown>): Promise<Listing> {
  const asked = { ...query, limit: query.limit || PAGE_SIZE };
  const { data: list } = await listTransactions(ledger, asked);
  const [limit, offset] = [countOf(asked.limit), countOf(query.offset)];
  // Deleting the last page's rows leaves the address past the end.
  if (offset > 0 && offset >= list.total_count) {
    return loadListing(ledger, { ...query, offset: Math.max(0, Math.ceil(list.total_count / limit) - 1) * limit });
  }
  return { filters: filtersOf(ledger, query), list, limit, offset };
}
