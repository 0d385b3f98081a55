import { abs, type Minor } from '@/lib/money/decimal';
import { namesTotal } from '../table/row-words';
import type { Figure, PricedEntry } from './read-amounts';

const MAX_TOTAL_ROWS = 4;

/** The sums that a footer may state: money out, money in, and the difference. A single row is no sum. */
function sumsOf(rows: PricedEntry[]): Minor[] {
  const figures = rows.flatMap((row) => row.figures).filter(({ value }) => value !== 0n);
  const isOut = ({ side, value }: Figure): boolean => (side ? side === 'out' : value < 0n);
  return [figures.filter(isOut), figures.filter((figure) => !isOut(figure)), figures]
    .filter(({ length }) => length > 1)
    .map((group) => abs(group.reduce((sum, figure) => sum + abs(figure.value) * (isOut(figure) ? -1n : 1n), 0n)));
}

function addsUp({ figures, balance }: PricedEntry, sums: Minor[]): boolean {
  return (
    (balance === undefined || figures.filter(({ value }) => value !== 0n).length > 1) &&
    figures.some(({ value }) => sums.includes(abs(value)))
  );
}

/** The last row of a day, where it only adds up that day's others. */
function dailyTotals(rows: PricedEntry[]): PricedEntry[] {
  let from = 0;
  return rows.filter((row, index) => {
    if (rows[index + 1]?.entry.date === row.entry.date) return false;
    const day = rows.slice(from, index);
    from = index + 1;
    return day.length > 1 && addsUp(row, sumsOf(day)) && namesTotal(row.entry.description);
  });
}

/** Rows that carry a date but only add up the others. The word alone won't do: Total also sells fuel. */
export function datedTotals(rows: PricedEntry[]): Set<PricedEntry> {
  const tail = rows.slice(-MAX_TOTAL_ROWS);
  const named = tail.slice(tail.findLastIndex(({ entry }) => !namesTotal(entry.description)) + 1);
  const sums = named.length > 0 ? sumsOf(rows.slice(0, -named.length)) : [];
  return new Set([...named.filter((row) => addsUp(row, sums)), ...dailyTotals(rows)]);
}
