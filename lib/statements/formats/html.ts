import { MAX_CELLS, MAX_COLUMNS, MAX_LINES } from '../limits';
import type { Grid } from '../statement';
import { Unreadable } from '../unreadable';
import { markupParser } from './markup-parser';

interface OpenTable {
  row: string[];
  /** The column that text goes to, or -1 between cells. */
  column: number;
  /** For each column, how many more rows a cell from above covers. */
  covered: number[];
}

const HIDDEN = new Set(['script', 'style', 'title', 'xml']);
const BREAKS = new Set(['br', 'p', 'div', 'li', 'h1', 'h2', 'h3', 'h4']);
const MAX_TITLE = 2000;

function span(value: string | undefined, limit: number): number {
  return Math.min(Math.max(Number.parseInt(value ?? '', 10) || 1, 1), limit);
}

function openCell(table: OpenTable, attributes: Record<string, string>): void {
  const { row, covered } = table;
  while ((covered[row.length] ?? 0) > 0) row.push('');
  table.column = row.length;
  for (let left = span(attributes.colspan, MAX_COLUMNS); left > 0; left--) {
    covered[row.length] = span(attributes.rowspan, MAX_LINES);
    row.push('');
  }
}

/** Every table's rows in one grid, since banks print a long statement as a table for each page. */
export function readHtml(html: string): Grid {
  const rows: string[][] = [];
  const tables: OpenTable[] = [];
  let hidden = 0;
  let cells = 0;
  let unclosed = false;
  // The lines above the first table, which may name the currency.
  let title = '';

  const write = (text: string): void => {
    const table = tables.at(-1);
    if (hidden > 0) return;
    if (table && table.column >= 0) table.row[table.column] += text;
    else if (!table && rows.length === 0 && title.length < MAX_TITLE) title += text.replace(/\s+/g, ' ');
  };
  const endRow = (table: OpenTable): void => {
    if (table.row.length === 0) return;
    rows.push(table.row.map((cell) => cell.replace(/\s+/g, ' ').trim()));
    if (rows.length > MAX_LINES) throw new Unreadable('tooManyRows');
    Object.assign(table, { row: [], column: -1, covered: table.covered.map((left) => left - 1) });
  };

  markupParser(
    {},
    {
      open(name, attributes) {
        const table = tables.at(-1);
        if (HIDDEN.has(name)) hidden++;
        else if (BREAKS.has(name) && !table) title += title.endsWith('\n') ? '' : '\n';
        else if (BREAKS.has(name)) write(' ');
        else if (name === 'table') tables.push({ row: [], column: -1, covered: [] });
        else if (table && name === 'tr') endRow(table);
        else if (table && (name === 'td' || name === 'th')) {
          openCell(table, attributes);
          cells += table.row.length - table.column;
          if (cells > MAX_CELLS) throw new Unreadable('tooManyCells');
        }
      },
      text: write,
      close(name, implied) {
        const table = tables.at(-1);
        if (HIDDEN.has(name)) hidden--;
        else if (table && (name === 'tr' || name === 'table')) endRow(table);
        if (name !== 'table') return;
        tables.pop();
        unclosed = implied;
      },
    },
  ).end(html);
  if (unclosed && !/<\/html\s*>/i.test(html)) throw new Unreadable('cutOff');
  const titles = title.split('\n').filter((line) => line.trim() !== '');
  return { name: '', rows: [...titles.slice(0, 20).map((line) => [line.trim()]), ...rows] };
}
