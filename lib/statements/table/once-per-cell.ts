import type { Cell } from '../statement';

/** Statements repeat their dates, statuses and payees, and each is looked at once. */
export function oncePerCell<Result>(work: (cell: Cell) => Result): (cell: Cell) => Result {
  const known = new Map<Cell, Result>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, work(cell));
    return known.get(cell) as Result;
  };
}
