import type { TransactionList } from '@/lib/ledger/transactions/list-transactions';
import type { ToolCall, ToolResult } from '../conversation';
import type { Filter } from '../grammar/meaning';

/** Work that yields each tool call and is handed its successful result. A failure ends it from outside. */
export type Steps<Outcome> = Generator<ToolCall, Outcome, ToolResult>;

export function* call<Data>(name: string, input: ToolCall['input']): Steps<Data> {
  return (yield { name, input }).data as Data;
}

export function filterArguments(filter: Filter): ToolCall['input'] {
  const names = filter.categories?.map(({ name }) => name);
  return {
    date_from: filter.when?.from,
    date_to: filter.when?.to,
    type: filter.type,
    category: names?.length === 1 ? names[0] : names,
    account: filter.account?.name,
    currency: filter.currency,
    min_amount: filter.min,
    max_amount: filter.max,
    search: filter.search,
  };
}

export function list(filter: Filter, limit: number): Steps<TransactionList> {
  const byAmount = filter.sort?.startsWith('amount');
  // "The largest" is the largest expense, not the salary.
  const type = filter.type ?? (byAmount ? 'expense' : undefined);
  return call('ListTransactions', { ...filterArguments({ ...filter, type }), sort: filter.sort, limit });
}

/** The filter for all of the category that the goods searched for belong to. */
export function widened({ family, search: _search, ...filter }: Filter): Filter | undefined {
  return family && { ...filter, categories: [family] };
}
