import { z } from 'zod';
import { hasId } from '@/db/has-id';
import { fields, notFound } from '../fields';
import { live } from '../ledger';
import { defineWrite, type Write } from '../operation';
import { WRITE_LIMIT } from './create-transactions';
import { ROW_COLUMNS } from './store';
import { SELECTION_LIMIT, withMissing } from './update-transactions';
import { type TransactionView, viewTransaction } from './view';

export interface Deleted {
  deleted_count: number;
  deleted_ids: number[];
  not_found: number[];
  /** The rows as they stood. */
  transactions: TransactionView[];
}

function deleteUpTo(limit: number): Write<Deleted> {
  return defineWrite(
    z.strictObject({ ids: z.array(fields.id).min(1).max(limit) }),
    async (ledger, input) => {
      const ids = [...new Set(input.ids)];
      const deleted = await ledger.db
        .updateTable('transactions')
        .set({ removed: 'deleted' })
        .where(live(ledger))
        .where(hasId(ids))
        .returning(ROW_COLUMNS)
        .execute();
      const rows = new Map(deleted.map((row) => [row.id, viewTransaction(ledger, row)]));
      const data = {
        deleted_count: rows.size,
        deleted_ids: ids.filter((id) => rows.has(id)),
        not_found: ids.filter((id) => !rows.has(id)),
        transactions: ids.flatMap((id) => rows.get(id) ?? []),
      };
      if (rows.size === 0) throw notFound(ledger, data);
      const summary = withMissing(ledger, ledger.t('ledger.done.deleted', { count: rows.size }), data.not_found);
      return { operation: 'delete_transactions', summary, data };
    },
    (_ledger, { ids }) => [...new Set(ids)].sort(),
  );
}

export const deleteTransactions = deleteUpTo(WRITE_LIMIT);
export const deleteSelection = deleteUpTo(SELECTION_LIMIT);
