import { foldTight } from '@/lib/text/fold';
import { MAX_COLUMNS, MAX_LINES } from '../limits';
import type { Cell, Grid } from '../statement';
import { Unreadable } from '../unreadable';
import { filled, hasDigit, isAmount, isDate, looksLikeTransaction } from './cell-kinds';
import { sensesOf } from './header-words';

/** A header and the rows under it. */
export interface Table extends Grid {
  /** One for each column, empty where the file names none. */
  headers: string[];
  /** The rows above the header. */
  titles: Cell[][];
  /** The line of `rows[0]` in the file. */
  firstLine: number;
}

const SEARCH_ROWS = 200;
const MAX_TABLES = 100;
/** In rows with no figures: titles, headers and continued text. Each is tested against every header word. */
const MAX_WORD_CELLS = MAX_LINES;

function isWordsOnly(row: Cell[]): boolean {
  return !row.some((cell) => (hasDigit(cell) && /^\P{L}*$/u.test(String(cell))) || isDate(cell) || isAmount(cell));
}

function isHeader(row: Cell[]): boolean {
  if (row.length > MAX_COLUMNS) return false;
  const cells = filled(row);
  if (cells.length < 2) return false;
  const senses = cells.map((cell) => sensesOf(String(cell))).filter((sense) => !sense.has('unrelated'));
  const dateAt = senses.findIndex((sense) => sense.has('date') || sense.has('time'));
  return (
    dateAt >= 0 &&
    senses.some((sense, at) => at !== dateAt && (sense.has('amount') || sense.has('debit') || sense.has('credit')))
  );
}

/** A header's second line: "Debit" and "Credit" under "Amount", or the same names in another language. */
function continuesHeader(row: Cell[] | undefined): row is Cell[] {
  return (
    row !== undefined &&
    isWordsOnly(row) &&
    filled(row.slice(0, MAX_COLUMNS)).filter((cell) => sensesOf(String(cell)).size > 0).length > 1
  );
}

export function headerKey(row: readonly Cell[]): string {
  return row
    .map((cell) => foldTight(String(cell)))
    .join('|')
    .replace(/\|+$/, '');
}

function tableAt(grid: Grid, headerRows: Cell[][], from: number, to: number): Table {
  const rows = grid.rows.slice(from, to);
  const width = [...headerRows, ...rows.slice(0, SEARCH_ROWS)].reduce((most, row) => Math.max(most, row.length), 0);
  const headers = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, column) =>
    headerRows
      .map((row) =>
        String(row[column] ?? '')
          .trim()
          .slice(0, 120),
      )
      .join(' ')
      .trim(),
  );
  const titles = grid.rows.slice(Math.max(0, from - SEARCH_ROWS), from - headerRows.length);
  return { ...grid, rows, headers, titles, firstLine: from + 1 };
}

/** With no header that we know, the table starts at the first transaction shaped like most of the others. */
function unnamedTable(grid: Grid): Table[] {
  const shapes = grid.rows.slice(0, SEARCH_ROWS).map((row) => (looksLikeTransaction(row) ? row.findIndex(isDate) : -1));
  const usual = shapes.filter((shape) => shape >= 0).sort((one, other) => one - other);
  const first = shapes.indexOf(usual[usual.length >> 1] ?? -2);
  if (first < 0) return [];
  const width = filled(grid.rows[first] ?? []).length;
  // A damaged first row is as full as the next, and must be reported rather than taken for a title.
  const isFull = (row: Cell[] | undefined): row is Cell[] =>
    row !== undefined && filled(row).length >= Math.max(width - 1, 3);
  // A line about the account has its date in another column.
  const isTitle = (row: Cell[] = []): boolean =>
    isWordsOnly(row) ||
    (!hasDigit(row[shapes[first] ?? 0] ?? '') && row.some((cell) => isDate(cell) && !isAmount(cell)));
  let from = first;
  while (isFull(grid.rows[from - 1]) && !isTitle(grid.rows[from - 1])) from--;
  const above = grid.rows[from - 1];
  const named = above !== undefined && isWordsOnly(above) && filled(above).length >= Math.max(width - 1, 2);
  return [tableAt(grid, named ? [above] : [], from, grid.rows.length)];
}

/** The tables of transactions in a grid. A header that is repeated on each page continues its table. */
function namedTables(grid: Grid): Table[] {
  const starts: { at: number; headerRows: Cell[][] }[] = [];
  const repeats: number[] = [];
  let words = 0;
  for (let at = 0; at < grid.rows.length && (starts.length > 0 || at < SEARCH_ROWS); at++) {
    const row = grid.rows[at] ?? [];
    if (!isWordsOnly(row)) continue;
    words += filled(row).length;
    if (words > MAX_WORD_CELLS) throw new Unreadable('tooManyCells');
    if (!isHeader(row)) continue;
    const next = grid.rows[at + 1];
    const headerRows = continuesHeader(next) ? [row, next] : [row];
    if (headerKey(row) !== headerKey(starts.at(-1)?.headerRows[0] ?? [])) starts.push({ at, headerRows });
    else repeats.push(...headerRows.map((_, line) => at + line));
    if (starts.length > MAX_TABLES) throw new Unreadable('damaged');
    at += headerRows.length - 1;
  }
  const rows = grid.rows.slice();
  for (const at of repeats) rows[at] = [];
  return starts
    .map(({ at, headerRows }, index) =>
      tableAt({ ...grid, rows }, headerRows, at + headerRows.length, starts[index + 1]?.at ?? rows.length),
    )
    .filter((table) => table.rows.some((row) => filled(row).length > 1 && row.some(hasDigit)));
}

/** Beside a table with a header that we know, a sheet without one is notes. */
export function findTables(grids: Grid[]): Table[] {
  const tables = grids.flatMap(namedTables);
  return tables.length > 0 ? tables : grids.flatMap(unnamedTable);
}
