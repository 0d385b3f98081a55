import { TRANSACTION_TYPES } from '@/lib/ledger/fields';
import { cutDescription } from '../description';
import { MAX_ROWS } from '../limits';
import { OWN_COLUMNS, type OwnColumn, unguardFormula } from '../own-columns';
import type { Cell, Listing } from '../statement';
import { faultAt, Unreadable } from '../unreadable';
import { isBlank } from '../values/written-amount';
import { hasDigit, rowText } from './cell-kinds';
import { checkShape } from './check-shape';
import type { Table } from './find-tables';

function positions({ headers }: Table): Map<OwnColumn, number> {
  const names = headers.map((header) => header.toLowerCase().replaceAll(' ', '_'));
  return new Map(OWN_COLUMNS.map((column) => [column, names.indexOf(column)]));
}

export function isOwnExport(table: Table): boolean {
  const at = positions(table);
  return OWN_COLUMNS.every((column) => column === 'split' || at.get(column) !== -1);
}

/** Reads Daftar's own export, whose text is kept exactly and whose rows name their accounts. */
export function readOwnExport(table: Table): Listing {
  const at = positions(table);
  const listing: Listing = { name: table.name, entries: [], skipped: [], signed: true };
  for (const [index, row] of table.rows.entries()) {
    const line = table.firstLine + index;
    const cell = (column: OwnColumn): Cell => row[at.get(column) ?? -1] ?? '';
    // A workbook's cells have types, so its text needs no guard.
    const text = (column: OwnColumn): string => {
      const written = String(cell(column)).trim();
      return cutDescription(table.text ? unguardFormula(written) : written);
    };
    // A sum or a note that someone added in a spreadsheet.
    if (isBlank(cell('type')) && !hasDigit(cell('date'))) {
      if (row.some(hasDigit)) listing.skipped.push({ line, reason: 'summary', text: rowText(row) });
      continue;
    }
    const type = TRANSACTION_TYPES.find((name) => name === text('type').toLowerCase());
    if (!type) throw faultAt('notAType', line, cell('type'));
    const own = {
      type,
      account: text('account'),
      toAccount: text('to_account'),
      toAmount: cell('to_amount'),
      toCurrency: text('to_currency').toUpperCase(),
      split: text('split'),
    };
    const words = { currency: text('currency'), category: text('category'), description: text('description') };
    if (listing.entries.push({ line, date: cell('date'), amount: cell('amount'), ...words, own }) > MAX_ROWS)
      throw new Unreadable('tooManyRows');
  }
  checkShape(table, listing.entries, []);
  return listing;
}
