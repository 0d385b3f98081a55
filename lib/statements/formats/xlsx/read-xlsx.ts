import { MAX_CELLS, MAX_LINES, MAX_SHEET_ROWS } from '../../limits';
import type { Cell, Grid } from '../../statement';
import { Unreadable } from '../../unreadable';
import { Archive } from './archive';
import { cellText, walkValues } from './walk-part';
import { readWorkbook, WORKBOOK_PATH, type Workbook } from './workbook';

const OTHER_ARCHIVES: [string, RegExp][] = [
  ['xls', /^xl\/workbook\.bin$/],
  ['spreadsheet', /^(content\.xml|Index\/.*\.iwa)$/],
  ['document', /^word\//],
];

const DAY_MS = 86_400_000;

/** A serial number's day, or its time if it has no day. */
function dateText(serial: number, from1904: boolean): string {
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const moment = new Date(start + Math.round(serial * DAY_MS)).toJSON() ?? '#';
  return serial >= 0 && serial < 1 ? moment.slice(11, 19) : moment.slice(0, 10);
}

/** An error such as #REF! stays as text, so that it is reported and not taken for an empty cell. */
function toCell(value: string, { t: type = 'n', s: style }: Record<string, string>, workbook: Workbook): Cell {
  if (type === 'b') return String(value === '1');
  if (type !== 'n' && type !== 's') return cellText(value);
  const number = Number(value);
  const cell = type === 's' ? workbook.strings[number] : number;
  if (cell === undefined || !Number.isFinite(number)) throw new Unreadable('damaged');
  return type === 'n' && workbook.dateStyles.has(Number(style ?? 0)) ? dateText(number, workbook.from1904) : cell;
}

/** A1 is in column 1, and AA1 in 27. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) > 64; at++) column = column * 26 + address.charCodeAt(at) - 64;
  return column;
}

/** `spend` is told how many cells each value takes up, with the empty ones before it. */
async function readRows(
  archive: Archive,
  path: string,
  workbook: Workbook,
  spend: (cells: number) => void,
): Promise<Cell[][]> {
  const rows: Cell[][] = [];
  let [line, column] = [0, 0];
  let cell: Record<string, string> = {};
  await walkValues(archive, path, 'c', {
    // A row or a cell with no address follows the one before.
    open(name, attributes) {
      if (name === 'row') [line, column] = [Number(attributes.r ?? line + 1), 0];
      if (name === 'c') [cell, column] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1];
      if (line > MAX_SHEET_ROWS) throw new Unreadable('tooManyRows');
    },
    value(text) {
      if (text === '') return;
      if (line > MAX_LINES) throw new Unreadable('tooManyRows');
      spend(Math.max(line - rows.length, 0));
      while (rows.length < line) rows.push([]);
      const row = rows[line - 1];
      if (!row || column <= row.length) throw new Unreadable('damaged');
      spend(column - row.length);
      while (row.length < column - 1) row.push('');
      row.push(toCell(text, cell, workbook));
    },
  });
  return rows;
}

/** Reads each sheet as it is unpacked. The spreadsheet libraries hold all of its XML, several times over. */
export async function readXlsx(bytes: Buffer): Promise<Grid[]> {
  const archive = new Archive(bytes);
  if (!archive.entries.has(WORKBOOK_PATH)) {
    const names = [...archive.entries.keys()];
    const format = OTHER_ARCHIVES.find(([, entry]) => names.some((name) => entry.test(name)))?.[0];
    throw new Unreadable('foreignFormat', { format: format ?? 'archive' });
  }
  const workbook = await readWorkbook(archive);
  let cells = 0;
  const spend = (count: number): void => {
    cells += count;
    if (cells > MAX_CELLS) throw new Unreadable('tooManyCells');
  };
  const grids: Grid[] = [];
  for (const [path, name] of workbook.sheets)
    grids.push({ name, rows: await readRows(archive, path, workbook, spend) });
  return grids;
}
