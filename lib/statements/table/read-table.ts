import { joinDescription } from '../description';
import { MAX_ROWS } from '../limits';
import type { Role } from '../read-options';
import type { Cell, Listing } from '../statement';
import { Unreadable } from '../unreadable';
import { currencyIn } from '../values/currency-in';
import { directionOfKind } from '../values/direction-words';
import { isBlank } from '../values/written-amount';
import { filled, hasDigit, isAmount, isDate, rowText } from './cell-kinds';
import { checkShape } from './check-shape';
import type { Table } from './find-tables';
import { columnsWhere } from './header-words';
import { oncePerCell } from './once-per-cell';
import { isFromBank, percentOfUnit, readTitles } from './read-titles';
import { entryMaker, takeDirection } from './row-entry';
import { rowJudge } from './row-judge';

/** Sorts a table's rows into transactions and the rest. A row with an amount is never dropped without a word. */
export function readTable(table: Table, roles: Role[]): Listing {
  const money = (['amount', 'debit', 'credit'] as const).map((role) => roles.indexOf(role)).filter((at) => at >= 0);
  const [dateAt, directionAt] = [roles.indexOf('date'), roles.indexOf('direction')];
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
  const { isDated, lastDated, otherDatesAt, reasonToSkip } = rowJudge(table, roles, money, listing);
  const kindOf = oncePerCell((cell) => directionOfKind(String(cell)));
  const kindsAt = columnsWhere(table.headers, (senses) => senses.has('type') && !senses.has('holder'));
  let pendingSection = false;
  let continued = false;
  let lastUsed = 0;

  for (const [index, row] of table.rows.entries()) {
    if (row.every(isBlank)) continue;
    const entry = toEntry(row, table.firstLine + index);
    const previous = entries.at(-1);
    if (!isDated(entry.date) && !money.some((at) => isAmount(row[at] ?? ''))) {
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
    const reason = reasonToSkip(index, entry, lastUsed, pendingSection);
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
