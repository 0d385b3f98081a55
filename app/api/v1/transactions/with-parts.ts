import type { TransactionView } from '@/lib/ledger/transactions/view';

/** One item makes one row, or several if it is split. */
export function withParts(rows: TransactionView[]): TransactionView & { parts?: TransactionView[] } {
  return { ...(rows[0] as TransactionView), parts: rows.length > 1 ? rows : undefined };
}
