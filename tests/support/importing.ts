import { live } from '@/lib/ledger/ledger';
import { readLedger } from '@/lib/ledger/session';
import { ROW_COLUMNS } from '@/lib/ledger/transactions/store';
import { viewTransaction } from '@/lib/ledger/transactions/view';
import { importFile } from '@/lib/statements/import/import-file';
import { previewImport } from '@/lib/statements/import/preview-import';
import { newUser } from './ledger';

export const csv = (...rows: string[]): string => `Date,Description,Amount\n${rows.join('\n')}\n`;

export async function bytesOf({ chunks }): Promise<Buffer> {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

/** A user with short ways to import. With `accepted`, an import is the page's; without, the API's. */
export async function importer(settings = {}) {
  const user = await newUser(settings);
  return {
    ...user,
    import: async (file, input = {}, accepted?: string[]) =>
      (await importFile(user.profile, Buffer.from(file), input, accepted && { accepted, onProgress() {} })).data,
    preview: (file, input = {}) => previewImport(user.profile, Buffer.from(file), input),
    /** Every live transaction, oldest first. */
    rows: () =>
      readLedger(user.id, async (ledger) => {
        const query = ledger.db.selectFrom('transactions').select(ROW_COLUMNS).where(live(ledger));
        return (await query.orderBy('date').orderBy('id').execute()).map((row) => viewTransaction(ledger, row));
      }),
  };
}

/** Rows as two ledgers can be compared: with no ids, and a split named by its first part's place. */
export function withoutIds(rows) {
  return rows.map(({ id: _id, split_id, calendar_date: _date, ...row }) => ({
    ...row,
    split: split_id && rows.findIndex((other) => other.split_id === split_id),
  }));
}
