import { currenciesMarked } from '@/lib/money/currency-marks';
import type { Cell } from '../statement';
import { directionOf } from '../values/direction-words';
import { filled, isAmount, isDate, looksLikeTransaction } from './cell-kinds';
import type { Table } from './find-tables';
import { type Sense, sensesOf } from './header-words';

/** What a column's header says and what most of its cells hold. */
export interface Column {
  index: number;
  header: string;
  senses: Set<Sense>;
  /** One for each sampled row. */
  cells: Cell[];
  empty: boolean;
  dates: boolean;
  amounts: boolean;
  currencies: boolean;
  directions: boolean;
}

const SAMPLE_ROWS = 300;

export function describeColumns({ headers, rows }: Table): Column[] {
  const top = rows.slice(0, SAMPLE_ROWS);
  const transactions = top.filter(looksLikeTransaction);
  const sample = transactions.length > 0 ? transactions : top;
  return headers.map((header, index) => {
    const cells = sample.map((row) => row[index] ?? '');
    const values = filled(cells);
    const mostly = (test: (cell: Cell) => boolean): boolean =>
      values.length > 0 && values.filter(test).length * 2 >= values.length;
    return {
      index,
      header,
      senses: sensesOf(header),
      cells,
      empty: values.length === 0,
      dates: mostly(isDate),
      amounts: mostly(isAmount),
      currencies: mostly((cell) => currenciesMarked(String(cell).slice(0, 30)).length > 0),
      directions: cells.some((cell) => directionOf(String(cell))),
    };
  });
}

export function says({ senses }: Column, ...any: Sense[]): boolean {
  return any.some((sense) => senses.has(sense));
}

/** The column with the lowest rank, and the first of those. */
export function best(columns: Column[], rank: (column: Column) => number): Column | undefined {
  return columns.toSorted((one, other) => rank(one) - rank(other))[0];
}
