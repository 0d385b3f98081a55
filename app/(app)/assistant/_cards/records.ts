import type { Change } from '../../_rows/changed-rows';
import type { Fields } from '../../_rows/value';
import type { CallPart } from '../_state/turn';

/** The lists that can become a table, with their columns. Nothing else in a result ever does. */
export const COLUMNS = {
  transactions: ['date', 'description', 'category', 'amount'],
  accounts: ['name', 'currency', 'balance'],
  budgets: ['category', 'amount', 'spent', 'left'],
  recurring: ['description', 'frequency', 'next_date', 'amount'],
  categories: ['name', 'kind', 'count'],
  rules: ['text', 'category'],
  rates: ['date', 'currency', 'to_currency', 'rate'],
  changes: ['label', 'undone'],
  balance_history: ['date_to', 'balance'],
} as const;
export type Kind = keyof typeof COLUMNS;

/** Where each write puts the rows that it stored. */
const STORED: Record<string, Change['table']> = {
  account: 'accounts',
  category: 'categories',
  budget: 'budgets',
  recurring: 'recurring',
  rule: 'rules',
  rate: 'rates',
  transactions: 'transactions',
  updated: 'transactions',
};

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const rowsIn = (value: unknown): Fields[] => [value].flat().filter(isFields);

export function listOf({ name, state, data }: CallPart): { kind: Kind; rows: Fields[] } | undefined {
  if (state !== 'done' || !isFields(data)) return undefined;
  const kind = (name === 'ListTransactions' ? 'transactions' : name === 'GetOverview' && data.of) as Kind;
  if (!Object.hasOwn(COLUMNS, kind)) return undefined;
  const rows =
    kind === 'balance_history'
      ? rowsIn(data.series).flatMap(({ points, currency }) => rowsIn(points).map((point) => ({ ...point, currency })))
      : rowsIn(data[kind]);
  return rows.length > 0 ? { kind, rows } : undefined;
}

/** A write's rows as they were stored, or as they stood when it deleted them. */
export function receiptOf({ name, arguments: sent, data }: CallPart): Change[] {
  if (!isFields(data)) return [];
  const deletes = name === 'DeleteTransactions' || String(sent.delete) === 'true' || Boolean(sent.delete_id);
  return Object.entries(STORED).flatMap(([key, table]) =>
    rowsIn(data[key]).map((row) => ({ table, before: deletes ? row : null, after: deletes ? null : row })),
  );
}
