import { joinDescription } from '../description';
import { MAX_ROWS } from '../limits';
import type { Role } from '../read-options';
import type { Cell, Entry, Listing, SkipReason } from '../statement';
import { Unreadable } from '../unreadable';
import { currencyIn } from '../values/currency-in';
import { directionOfKind } from '../values/direction-words';
import { isBlank } from '../values/written-amount';
import { filled, hasDigit, isAmount, isDate, rowText } from './cell-kinds';
import { checkShape } from './check-shape';
import type { Table } from './find-tables';
import { sensesOf } from './header-words';
import { isFromBank, percentOfUnit, readTitles, takeBalanceEdge } from './read-titles';
import { entryMaker, takeDirection } from './row-entry';
import { balanceEdge, namesTotal, unsettled } from './row-words';

/** Statements repeat their dates, statuses and payees, and each is looked at once. */
function once<Result>(work: (cell: Cell) => Result): (cell: Cell) => Result {
  const known = new Map<Cell, Result>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, work(cell));
    return known.get(cell) as Result;
  };
}

/** Sorts a table's rows into transactions and the rest. A row with an amount is never dropped without a word. */
export function readTable(table: Table, roles: Role[]): Listing {
  const money = (['amount', 'debit', 'credit'] as const).map((role) => roles.indexOf(role)).filter((at) => at >= 0);
  const [dateAt, statusAt, directionAt] = [roles.indexOf('date'), roles.indexOf('status'), roles.indexOf('direction')];
  if (dateAt < 0 || money.length === 0) throw new Unreadable('columns', { missing: dateAt < 0 ? 'date' : 'amount' });
  if (roles.includes('amount') && money.length > 1) throw new Unreadable('columns', { missing: 'choice' });

  const currency = [...money, roles.indexOf('balance')].map((at) => currencyIn(table.headers[at] ?? '')).find(Boolean);
  const otherDates: Cell[] = [];
  const listing: Listing = {
    name: table.name,
    entries: [],
    skipped: [],
    currency,
    otherDates,
    fromBank: isFromBank(table),
  };
  const { entries } = listing;
  listing.percent = money.map((at) => percentOfUnit(table.headers[at] ?? '')).find(Boolean);
  readTitles(listing, table.titles);

  const toEntry = entryMaker(table.headers, roles);
  const dated = once(isDate);
  const figureAsDate = once(isAmount);
  const statusOf = once((cell) => unsettled(String(cell)));
  const edgeOf = once((cell) => balanceEdge(String(cell)));
  const kindOf = once((cell) => directionOfKind(String(cell)));
  const kindsAt = table.headers.flatMap((header, at) => {
    const senses = sensesOf(header);
    return senses.has('type') && !senses.has('holder') ? at : [];
  });
  const otherDatesAt = table.headers.flatMap((header, at) => (at !== dateAt && sensesOf(header).has('date') ? at : []));
  const flagAt = table.headers.findIndex((header) => sensesOf(header).has('pending'));
  const isFlagged = (row: Cell[]): boolean =>
    /^(true|yes|y)$/i.test(String(row[flagAt])) ||
    otherDatesAt.some((at) => !dated(row[at] ?? '') && statusOf(row[at] ?? '') === 'pending');
  const lastDated = table.rows.findLastIndex((row) => dated(row[dateAt] ?? ''));
  const hasBalance = roles.includes('balance');
  let pendingSection = false;
  let continued = false;
  let lastUsed = 0;

  const reasonToSkip = (row: Cell[], entry: Entry, index: number): SkipReason | undefined => {
    const isDated = dated(entry.date);
    const status = statusOf(row[statusAt] ?? '') ?? (isDated ? undefined : statusOf(entry.date));
    const reserved = hasBalance && isBlank(entry.balance) && /^(pending|reservation)\b/i.test(entry.description);
    if (status || pendingSection || reserved || isFlagged(row)) return status ?? 'pending';
    // A summary's figures may stand under their labels, and one of them under "Date".
    if (figureAsDate(entry.date) && namesTotal(String(table.rows[index - 1]?.[dateAt] ?? ''))) return 'summary';
    if (
      (!isDated || edgeOf(entry.description)) &&
      takeBalanceEdge(listing, row, filled([entry.balance ?? '', ...money.map((at) => row[at] ?? '')])[0])
    ) {
      return 'summary';
    }
    if (isDated) return money.every((at) => isBlank(row[at])) ? 'no_amount' : undefined;
    const labelled = row.some((cell) => typeof cell === 'string' && namesTotal(cell));
    if (labelled && (!hasDigit(entry.date) || namesTotal(String(entry.date)))) return 'summary';
    const apart = entry.line > lastUsed + 1 || entry.description === '' || !isBlank(entry.date);
    return index > lastDated && lastDated >= 0 && apart && !hasDigit(entry.date) ? 'summary' : undefined;
  };

  for (const [index, row] of table.rows.entries()) {
    if (row.every(isBlank)) continue;
    const entry = toEntry(row, table.firstLine + index);
    const previous = entries.at(-1);
    if (!dated(entry.date) && !money.some((at) => isAmount(row[at] ?? ''))) {
      const heading = filled(row).length === 1 ? rowText(row) : '';
      if (/^(pending|posted|booked) transactions/i.test(heading)) pendingSection = /^pending/i.test(heading);
      else if (previous && isBlank(entry.date) && (index < lastDated || (continued && entry.line === lastUsed + 1))) {
        previous.description = joinDescription([previous.description, entry.description]);
        [continued, lastUsed] = [true, entry.line];
      } else if (
        isDate(String(row.find(hasDigit) ?? '').split(/[,;\t|]/)[0] ?? '') &&
        table.text &&
        index < lastDated
      ) {
        throw new Unreadable('shiftedRow', { line: entry.line });
      }
      continue;
    }
    const reason = reasonToSkip(row, entry, index);
    if (reason) {
      listing.skipped.push({ line: entry.line, reason, text: rowText(row) });
      continue;
    }
    // Some banks print a day's date on its first row only. The balance then bears the row out.
    if (isBlank(entry.date) && previous && !isBlank(entry.balance)) entry.date = previous.date;
    if (directionAt >= 0 && entry.amount !== undefined) takeDirection(entry, row[directionAt] ?? '');
    for (const at of kindsAt) entry.suggests ??= kindOf(row[at] ?? '');
    for (const at of otherDatesAt) otherDates.push(row[at] ?? '');
    if (entries.push(entry) > MAX_ROWS) throw new Unreadable('tooManyRows');
    lastUsed = entry.line;
  }
  checkShape(table, entries, roles);
  return listing;
}
