import type { Role } from '../read-options';
import type { Cell, Entry, Listing, SkipReason } from '../statement';
import { isBlank } from '../values/written-amount';
import { filled, hasDigit, isAmount, isDate } from './cell-kinds';
import type { Table } from './find-tables';
import { columnsWhere } from './header-words';
import { oncePerCell } from './once-per-cell';
import { takeBalanceEdge } from './read-titles';
import { balanceEdge, namesTotal, unsettled } from './row-words';

export interface RowJudge {
  isDated(cell: Cell): boolean;
  /** The index of the last row with a date. What follows it is a footer. */
  lastDated: number;
  otherDatesAt: number[];
  /** Why the row at this index is no transaction. `lastUsed` is the last line that was part of one. */
  reasonToSkip(index: number, entry: Entry, lastUsed: number, pendingSection: boolean): SkipReason | undefined;
}

/** Tells a table's transactions from its pending, total and balance rows. A balance that it meets goes into `listing`. */
export function rowJudge({ headers, rows }: Table, roles: Role[], moneyAt: number[], listing: Listing): RowJudge {
  const [dateAt, statusAt, hasBalance] = [roles.indexOf('date'), roles.indexOf('status'), roles.includes('balance')];
  const otherDatesAt = columnsWhere(headers, (senses) => senses.has('date')).filter((at) => at !== dateAt);
  const [flagAt = -1] = columnsWhere(headers, (senses) => senses.has('pending'));
  const isDated = oncePerCell(isDate);
  const isFigure = oncePerCell(isAmount);
  const statusOf = oncePerCell((cell) => unsettled(String(cell)));
  const edgeOf = oncePerCell((cell) => balanceEdge(String(cell)));
  const lastDated = rows.findLastIndex((row) => isDated(row[dateAt] ?? ''));

  const unsettledBy = (
    row: Cell[],
    { date, balance, description }: Entry,
    pendingSection: boolean,
  ): SkipReason | undefined => {
    const status = statusOf(row[statusAt] ?? '') ?? (isDated(date) ? undefined : statusOf(date));
    const pending =
      pendingSection ||
      (hasBalance && isBlank(balance) && /^(pending|reservation)\b/i.test(description)) ||
      /^(true|yes|y)$/i.test(String(row[flagAt])) ||
      otherDatesAt.some((at) => !isDated(row[at] ?? '') && statusOf(row[at] ?? '') === 'pending');
    return status ?? (pending ? 'pending' : undefined);
  };

  const isSummary = (row: Cell[], index: number, entry: Entry, lastUsed: number): boolean => {
    const { line, date, description, balance = '' } = entry;
    // A summary's figures may stand under their labels, and one of them under "Date".
    if (isFigure(date) && namesTotal(String(rows[index - 1]?.[dateAt] ?? ''))) return true;
    if (isDated(date) && !edgeOf(description)) return false;
    if (takeBalanceEdge(listing, row, filled([balance, ...moneyAt.map((at) => row[at] ?? '')])[0])) return true;
    if (isDated(date)) return false;
    const labelled = row.some((cell) => typeof cell === 'string' && namesTotal(cell));
    if (labelled && (!hasDigit(date) || namesTotal(String(date)))) return true;
    const apart = line > lastUsed + 1 || description === '' || !isBlank(date);
    return index > lastDated && lastDated >= 0 && apart && !hasDigit(date);
  };

  return {
    isDated,
    lastDated,
    otherDatesAt,
    reasonToSkip(index, entry, lastUsed, pendingSection) {
      const row = rows[index] ?? [];
      const reason =
        unsettledBy(row, entry, pendingSection) ?? (isSummary(row, index, entry, lastUsed) ? 'summary' : undefined);
      return reason ?? (isDated(entry.date) && moneyAt.every((at) => isBlank(row[at])) ? 'no_amount' : undefined);
    },
  };
}
