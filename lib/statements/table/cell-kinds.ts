import type { Cell } from '../statement';
import { isBlank, writtenAmount } from '../values/written-amount';
import { writtenDate } from '../values/written-date';

const DIGIT = /\p{Nd}/u;

export function hasDigit(cell: Cell): boolean {
  return typeof cell === 'number' || DIGIT.test(cell);
}

export function isAmount(cell: Cell): boolean {
  return hasDigit(cell) && writtenAmount(cell) !== null;
}

/** A bare number may be a date too, as a serial number or as 20250131. */
export function isDate(cell: Cell): boolean {
  return hasDigit(cell) && writtenDate(cell) !== null;
}

export function filled(row: readonly Cell[]): Cell[] {
  return row.filter((cell) => !isBlank(cell));
}

export function looksLikeTransaction(row: readonly Cell[]): boolean {
  const dateAt = row.findIndex(isDate);
  return dateAt >= 0 && row.some((cell, index) => index !== dateAt && isAmount(cell));
}

export function rowText(row: readonly Cell[]): string {
  return filled(row).join(' | ').slice(0, 200);
}
