import type { Minor } from '@/lib/money/decimal';
import { faultAt } from '../unreadable';
import type { Direction } from './direction-words';
import type { Figure, PricedEntry } from './read-amounts';

/** A side's usual sign means that side. The other sign is a reversal. */
export function signBySide(rows: PricedEntry[]): Minor[] {
  const figures = rows.flatMap((row) => row.figures).filter(({ value }) => value !== 0n);
  const mostlyNegative = (side: Direction): boolean =>
    figures.reduce((lead, figure) => lead + (figure.side !== side ? 0 : figure.value < 0n ? 1 : -1), 0) > 0;
  const negativeDebits = mostlyNegative('out');
  const factor = { out: negativeDebits ? 1n : -1n, in: !negativeDebits && mostlyNegative('in') ? -1n : 1n };

  // Card statements mark only their credits, and some accounts only their debits.
  const has = (side: Direction): boolean => figures.some((figure) => figure.side === side);
  const signed = figures.some(({ side, value }) => !side && value < 0n);
  const [hasIn, hasOut] = [has('in'), has('out')];
  const signOf = ({ side, value, plus }: Figure, { entry }: PricedEntry): Minor => {
    if (side) return value * factor[side];
    if (signed || plus || value === 0n || !hasIn) return value;
    if (hasOut) throw faultAt('noDirection', entry.line, entry.amount ?? '');
    return -value;
  };
  return rows.map((row) => row.figures.reduce((sum, figure) => sum + signOf(figure, row), 0n));
}
