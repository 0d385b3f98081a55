import { sql } from 'kysely';
import { z } from 'zod';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import type { Ledger } from '@/lib/ledger/ledger';
import { readLedger } from '@/lib/ledger/session';
import { filterSchema, matching, readFilter } from '@/lib/ledger/transactions/filter';
import { SORTS } from '@/lib/ledger/transactions/list-transactions';
import { fetchRows, type Row } from '@/lib/ledger/transactions/store';
import { viewTransaction } from '@/lib/ledger/transactions/view';
import { batches } from '@/lib/lists/batches';
import { MAX_SHEET_ROWS } from '../limits';
import type { OwnColumn } from '../own-columns';

export const exportSchema = z.strictObject({
  format: z.enum(['csv', 'xlsx']).default('csv'),
  ...filterSchema.shape,
  sort: z.enum(SORTS).default('date_asc'),
});

export type ExportRow = Record<OwnColumn, string>;

export interface Export {
  format: 'csv' | 'xlsx';
  name: string;
  rightToLeft: boolean;
  batches: AsyncIterable<ExportRow[]>;
}

/** Money out is negative, as in a statement. */
function toExportRow(ledger: Ledger, row: Row): ExportRow {
  const { date, type, amount, currency, account, category, description, ...rest } = viewTransaction(ledger, row);
  return {
    date,
    type,
    amount: type === 'expense' || type === 'transfer' ? `-${amount}` : amount,
    currency,
    account,
    category: category ?? '',
    description,
    to_account: rest.to_account ?? '',
    to_amount: rest.to_amount ?? '',
    to_currency: rest.to_currency ?? '',
    split: String(rest.split_id ?? ''),
  };
}

/** Each batch has its own transaction, so a slow download never holds a connection. */
async function* readBatches(userId: string, ids: number[]): AsyncGenerator<ExportRow[]> {
  for (const batch of batches(ids, 2000)) {
    yield readLedger(userId, async (ledger) => {
      const byId = new Map((await fetchRows(ledger, batch)).map((row) => [row.id, toExportRow(ledger, row)]));
      return batch.flatMap((id) => byId.get(id) ?? []);
    });
  }
}

/** Fixes which rows the list's filters give, and in what order, before any is sent. */
export function exportRows(userId: string, raw: unknown): Promise<Export> {
  return readLedger(userId, async (ledger) => {
    const { format, sort, ...filters } = parseInput(exportSchema, raw, ledger.t);
    const [column = '', direction = ''] = sort.split('_');
    const order = sql.raw(`${column} ${direction}, id ${direction}`);
    const found = await ledger.db
      .selectFrom('transactions')
      .select(sql<number[] | null>`json_agg(id order by ${order})`.as('ids'))
      .where(matching(ledger, readFilter(ledger, filters, column === 'amount')))
      .executeTakeFirst();
    const ids = found?.ids ?? [];
    if (format === 'xlsx' && ids.length >= MAX_SHEET_ROWS) {
      throw new Refusal('TOO_LARGE', ledger.t('statements.export.tooManyRows', { limit: MAX_SHEET_ROWS - 1 }));
    }
    const rightToLeft = ledger.profile.locale !== 'en';
    return { format, name: `daftar-${ledger.today}.${format}`, rightToLeft, batches: readBatches(userId, ids) };
  });
}
