import type { Download } from '../download';
import { exportRows } from './export-rows';
import { XLSX_TYPE } from './workbook-parts';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

export async function exportFile(userId: string, raw: unknown): Promise<Download> {
  const rows = await exportRows(userId, raw);
  return rows.format === 'csv'
    ? { name: rows.name, type: 'text/csv; charset=utf-8', chunks: writeCsv(rows) }
    : { name: rows.name, type: XLSX_TYPE, chunks: writeXlsx(rows) };
}
