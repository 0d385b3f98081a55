import type { LoggedTable } from './changes/describe-change';
import { type Ledger, live } from './ledger';

/** The row stays, so that the change can be undone. */
export async function markDeleted(ledger: Ledger, table: LoggedTable, id: number): Promise<void> {
  await ledger.db.updateTable(table).set({ removed: 'deleted' }).where(live(ledger)).where('id', '=', id).execute();
}
