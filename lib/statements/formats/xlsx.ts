import { zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { MAX_CELLS, MAX_LINES, MAX_SHEET_ROWS } from '../limits';
import type { Cell, Grid } from '../statement';
import { Unreadable } from '../unreadable';
import { columnNumber, withAddresses } from './cell-addresses';
import { listArchive, unpack } from './unpack';

const OTHER_ARCHIVES: [string, RegExp][] = [
  ['xls', /^xl\/workbook\.bin$/],
  ['spreadsheet', /^(content\.xml|Index\/.*\.iwa)$/],
  ['document', /^word\//],
];

/** Rows, and cells that hold a value. */
const ADDRESS = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)["'][^<>]*>/g;

/** Read as text, since the library takes an ISO time in the server's zone, and an error such as #REF! as empty. */
const DATE_OR_ERROR_CELL = /(<(?:\w+:)?c\s(?:[^<>]*?\s)?)t="[de]"/g;

/** The library knows this flag only as 1, and would read every date four years early. */
const FROM_1904 = /\sdate1904=["']true["']/;

/** The library pads a sheet to a rectangle, so one far cell in a tiny file could take all memory. */
function paddedCells(xml: string): number {
  let rows = 0;
  let columns = 0;
  let lastRow = 0;
  for (const [tag, letters = '', number] of xml.matchAll(ADDRESS)) {
    lastRow = Math.max(lastRow, Number(number));
    if (!letters || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(number));
    columns = Math.max(columns, columnNumber(letters));
  }
  if (!(lastRow <= MAX_SHEET_ROWS) || rows > MAX_LINES) throw new Unreadable('tooManyRows');
  return rows * columns + lastRow;
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number') return value;
  // The library gives the written day in UTC, a millisecond short where the serial number is inexact.
  if (value instanceof Date) return new Date(value.getTime() + 1).toJSON()?.slice(0, 10) ?? '#';
  return String(value ?? '');
}

/** Packed again without compression, so that the library reads exactly what was checked. */
function checkedWorkbook(bytes: Buffer): Buffer {
  const sizes = listArchive(bytes);
  if (!sizes.has('xl/workbook.xml')) {
    const format = OTHER_ARCHIVES.find(([, entry]) => [...sizes.keys()].some((name) => entry.test(name)))?.[0];
    throw new Unreadable('foreignFormat', { format: format ?? 'archive' });
  }
  const files = unpack(bytes, new Map([...sizes].filter(([name]) => /\.xml(\.rels)?$/.test(name))));
  let cells = 0;
  for (const [name, content] of Object.entries(files)) {
    const written = content.toString('latin1');
    const xml = (name.includes('sheets/') ? withAddresses(written) : written)
      .replace(DATE_OR_ERROR_CELL, '$1t="str"')
      .replace(FROM_1904, ' date1904="1"');
    cells += paddedCells(xml);
    if (xml !== written) files[name] = Buffer.from(xml, 'latin1');
  }
  if (cells > MAX_CELLS) throw new Unreadable('tooManyCells');
  const checked = zipSync(files, { level: 0 });
  return Buffer.from(checked.buffer, checked.byteOffset, checked.length);
}

export async function readXlsx(bytes: Buffer): Promise<Grid[]> {
  const sheets = await readExcelFile(checkedWorkbook(bytes), { trim: false });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(toCell)) }));
}
