import type { TransactionType } from '@/db/tables/ledger';
import { formatDate } from '@/lib/calendar/format-date';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { formatList, numberFormat } from '@/lib/i18n/formatters';
import type { Currency } from '@/lib/money/currencies';
import type { Decimal } from '@/lib/money/decimal';
import type { Scene } from '../scene';
import { boldMoney, plainText, table } from './markdown';
import { accountLabel, categoryLabel } from './names';

export interface ShownRow {
  date: IsoDate;
  type: TransactionType;
  amount: Decimal;
  currency: Currency;
  category?: string | null;
  description?: string;
  account?: string;
  to_account?: string | null;
}

function cellsOf(row: ShownRow, scene: Scene): string[] {
  const kind = [
    row.category && categoryLabel(row.category, scene),
    row.type !== 'expense' && scene.say(`type.${row.type}`),
  ];
  const accounts = [row.account, row.to_account].flatMap((name) => (name ? accountLabel(name, scene) : []));
  return [
    formatDate(row.date, scene.voice),
    plainText(row.description || '–'),
    formatList(
      kind.flatMap((part) => part || []),
      scene.voice,
    ),
    ...(scene.accounts.length > 1 ? [accounts.join(scene.voice.locale === 'en' ? ' → ' : ' ← ')] : []),
    boldMoney(row, scene),
  ];
}

/** Several rows are numbered, so that the user can answer "the second". */
export function rowsTable(rows: readonly ShownRow[], scene: Scene): string {
  const columns = [
    'date',
    'description',
    'category',
    ...(scene.accounts.length > 1 ? (['account'] as const) : []),
    'amount',
  ] as const;
  const head = columns.map((column) => scene.say(`column.${column}`));
  const cells = rows.map((row) => cellsOf(row, scene));
  if (rows.length === 1) return table(head, cells);
  const places = numberFormat(scene.voice, {});
  return table(
    ['#', ...head],
    cells.map((row, at) => [places.format(at + 1), ...row]),
  );
}

/** A row as a table shows it. A temporary chat's history is only text, so this is how a row is recognised later. */
export function lineOf(row: ShownRow, scene: Scene): string {
  return cellsOf(row, scene).join(' | ');
}

/** The rows of a reply's table, as `lineOf` gives them. */
export function linesOf(reply: string): string[] {
  const lines = reply.split('\n').filter((line) => line.startsWith('| '));
  return lines.slice(2).map((line) => line.replace(/^\| (\p{Nd}+ \| )?/u, '').replace(/ \|$/, ''));
}
