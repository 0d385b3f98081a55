import type { Currency } from '@/lib/money/currencies';
import type { Part } from './open-file';
import type { ReadOptions, Role } from './read-options';
import type { Listing, Statement, StatementRow } from './statement';
import { describeColumns } from './table/describe-columns';
import type { Table } from './table/find-tables';
import { guessColumns } from './table/guess-columns';
import { isOwnExport, readOwnExport } from './table/own-export';
import { readTable } from './table/read-table';
import { Unreadable } from './unreadable';
import { datedTotals } from './values/dated-totals';
import { readAmounts } from './values/read-amounts';
import { type DateContext, readDates } from './values/read-dates';
import { readSigns } from './values/read-signs';

/** A table whose columns are a bank's, and so can be corrected. */
export function isBankTable(part: Part): part is Table {
  return 'headers' in part && !isOwnExport(part);
}

export function columnsOf(table: Table, currency: Currency, chosen: Role[] | undefined): Role[] {
  return chosen ? table.headers.map((_, at) => chosen[at] ?? 'ignore') : guessColumns(describeColumns(table), currency);
}

function listingOf(part: Part, currency: Currency, columns: Role[] | undefined): Listing {
  if (!('headers' in part)) return part;
  return isOwnExport(part) ? readOwnExport(part) : readTable(part, columnsOf(part, currency, columns));
}

/**
 * Reads a part for an account in `context.currency`, or throws `Unreadable` naming what is wrong or still open.
 * `remembered` holds the user's earlier answers for this layout, which never override what the file proves.
 */
export function readStatement(
  part: Part,
  context: DateContext,
  chosen: ReadOptions = {},
  remembered: ReadOptions = {},
): Statement {
  const options = {
    currency: remembered.currency,
    columns: remembered.columns,
    ...chosen,
  };
  const listing = listingOf(part, context.currency, options.columns);
  const { entries } = listing;
  const skipped = [...listing.skipped];
  if (entries.length === 0 && !skipped.some(({ reason }) => reason === 'pending'))
    throw new Unreadable('noTransactions');

  const priced = readAmounts(listing, context.currency, options, remembered.decimal_mark);
  const totals = datedTotals(isBankTable(part) ? priced.rows : []);
  for (const { entry } of totals) skipped.push({ line: entry.line, reason: 'summary', text: entry.description });
  priced.rows = priced.rows.filter((row) => !totals.has(row));
  const dateOf = readDates(listing, context, { chosen: chosen.date_order, remembered: remembered.date_order });
  const dates = entries.map(({ date }) => dateOf(date));
  const { amounts, balance } = readSigns(
    listing,
    priced,
    options,
    (dates[0] ?? '') > (dates.at(-1) ?? ''),
    remembered.positive,
  );

  const rows: StatementRow[] = [];
  for (const [index, { entry, currency, toAmount }] of priced.rows.entries()) {
    const { line, description, category, reference } = entry;
    const amount = amounts[index] ?? 0n;
    const own = entry.own && { ...entry.own, toAmount: toAmount ?? null };
    if (amount === 0n) skipped.push({ line, reason: 'no_amount', text: description });
    else rows.push({ line, date: dateOf(entry.date), amount, currency, description, category, reference, own });
  }
  return { rows, skipped: skipped.sort((one, other) => one.line - other.line), balance, currency: priced.stated };
}
