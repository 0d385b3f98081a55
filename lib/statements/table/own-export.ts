import { TRANSACTION_TYPES } from '@/lib/ledger/fields';
import { cutDescription } from '../description';
import { OWN_COLUMNS, type OwnColumn, unguardFormula } from '../own-columns';
import type { Entry, Listing } from '../statement';
import { faultAt } from '../unreadable';
import { filled } from './cell-kinds';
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
  const entries = table.rows.flatMap((row, index): Entry[] => {
    if (filled(row).length === 0) return [];
    const line = table.firstLine + index;
    const cell = (column: OwnColumn): string | number => row[at.get(column) ?? -1] ?? '';
    // A workbook's cells have types, so its text needs no guard.
    const text = (column: OwnColumn): string =>
      cutDescription(table.text ? unguardFormula(String(cell(column))) : String(cell(column)));
    const type = TRANSACTION_TYPES.find((name) => name === text('type').trim().toLowerCase());
    if (!type) throw faultAt('notAType', line, cell('type'));
    const own = {
      type,
      account: text('account').trim(),
      toAccount: text('to_account').trim(),
      toAmount: cell('to_amount'),
      toCurrency: text('to_currency').trim().toUpperCase(),
      split: text('split').trim(),
    };
    const [date, amount] = [cell('date'), cell('amount')];
    return [
      {
        line,
        date,
        amount,
        currency: text('currency'),
        category: text('category').trim(),
        description: text('description'),
        own,
      },
    ];
  });
  checkShape(table, entries, []);
  return { name: table.name, entries, skipped: [], signed: true };
}
