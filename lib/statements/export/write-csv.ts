import Papa from 'papaparse';
import { guardFormula, isAmountColumn, OWN_COLUMNS } from '../own-columns';
import type { Export } from './export-rows';

/** Excel reads a CSV file as UTF-8 only after a byte order mark. */
export async function* writeCsv({ batches }: Export): AsyncGenerator<Uint8Array> {
  yield Buffer.from(`\ufeff${OWN_COLUMNS.join()}\r\n`);
  for await (const batch of batches) {
    const rows = batch.map((row) =>
      OWN_COLUMNS.map((column) => (isAmountColumn(column) ? row[column] : guardFormula(row[column]))),
    );
    // Excel splits at semicolons or tabs in some regions, which would start a new cell in the middle of a text.
    const quotes = (cell: string): boolean => /[;\t]/.test(cell);
    if (rows.length > 0) yield Buffer.from(`${Papa.unparse(rows, { quotes })}\r\n`);
  }
}
