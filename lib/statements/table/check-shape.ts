import type { Role } from '../read-options';
import type { Cell, Entry } from '../statement';
import { Unreadable } from '../unreadable';
import { isBlank, writtenAmount } from '../values/written-amount';
import { filled, isAmount } from './cell-kinds';
import type { Table } from './find-tables';

/** An unquoted separator inside a value, as in 1,250.00, moves the rest of its row one column along. */
function checkShifts({ headers }: Table, rows: Cell[][], lines: number[], roles: Role[]): void {
  const named = headers.findLastIndex((header) => header !== '') + 1;
  const narrowest = rows.reduce((least, row) => Math.min(least, row.length), Number.POSITIVE_INFINITY);
  // What spills out of a last column of text harms no amount.
  if (roles[named - 1] === 'description' || (named === 0 && roles[narrowest - 1] === 'description')) return;
  const usual = rows.map((row) => row.length).sort((one, other) => one - other)[(rows.length - 1) >> 1] ?? 0;
  const endsInMoney = ['amount', 'debit', 'credit', 'balance'].includes(roles[named - 1] ?? '');
  const shifted = rows.findIndex((row) => {
    const spill = row[named] ?? '';
    return (
      row.length > Math.max(usual, named) ||
      (endsInMoney && !isBlank(spill) && isAmount(spill) && /^\p{Nd}/u.test(String(spill)))
    );
  });
  if (shifted >= 0) throw new Unreadable('shiftedRow', { line: lines[shifted] ?? 0 });
}

/** A download that stopped inside its last line leaves that line with fewer cells or decimals than all the others. */
function checkEnd(table: Table, rows: Cell[][], roles: Role[]): void {
  const last = table.rows.at(-1) ?? [];
  const others = rows.filter((row) => row !== last);
  if (table.text?.endsInLineBreak || others.length === 0 || filled(last).length === 0) return;
  const startsLikeOthers =
    others.some((row) => /^\s*[-\p{Nd}]/u.test(String(row[0]))) && /^\s*[-\p{Nd}]/u.test(String(last[0]));
  const fewerCells = others.every((row) => row.length > last.length) && (startsLikeOthers || rows.includes(last));

  const end = last.length - 1;
  const decimals = (row: Cell[]): number => writtenAmount(row[end] ?? '')?.fraction.length ?? -1;
  const isMoney = ['amount', 'debit', 'credit'].includes(roles[end] ?? '') && (startsLikeOthers || rows.includes(last));
  const unused = isBlank(last[end]) && rows.includes(last);
  const fewerDecimals =
    isMoney && !unused && others.length > 1 && others.every((row) => decimals(row) > decimals(last));
  if (fewerCells || fewerDecimals) throw new Unreadable('cutLine', { line: table.firstLine + table.rows.length - 1 });
}

/** Refuses delimited text whose rows show damage that would otherwise read as other amounts. */
export function checkShape(table: Table, entries: Entry[], roles: Role[]): void {
  if (!table.text) return;
  const lines = entries.map(({ line }) => line);
  const rows = lines.map((line) => table.rows[line - table.firstLine] ?? []);
  checkShifts(table, rows, lines, roles);
  checkEnd(table, rows, roles);
}
