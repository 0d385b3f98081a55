import { joinDescription } from '../description';
import type { Role } from '../read-options';
import type { Cell, Entry } from '../statement';
import { faultAt } from '../unreadable';
import { directionOf } from '../values/direction-words';
import { isBlank } from '../values/written-amount';
import { sensesOf } from './header-words';

/** The payee first and the memo last, wherever their columns stand. */
function descriptionOrder(headers: string[], roles: Role[]): number[] {
  const ranked = headers.flatMap((header, at) => {
    const senses = sensesOf(header);
    const rank = (senses.has('memo') ? 2000 : senses.has('payee') ? 0 : 1000) + header.length;
    return roles[at] === 'description' ? { at, header, rank } : [];
  });
  return ranked
    .sort((one, other) => one.rank - other.rank || one.header.localeCompare(other.header))
    .map(({ at }) => at);
}

export function entryMaker(headers: string[], roles: Role[]): (row: Cell[], line: number) => Entry {
  const [date, amount, debit, credit, fee, balance, currency, category] = (
    ['date', 'amount', 'debit', 'credit', 'fee', 'balance', 'currency', 'category'] as const
  ).map((role) => roles.indexOf(role));
  const described = descriptionOrder(headers, roles);
  const at = (row: Cell[], column = -1): Cell | undefined => (column < 0 ? undefined : row[column]);
  return (row, line) => ({
    line,
    date: at(row, date) ?? '',
    description: joinDescription(described.map((column) => String(row[column] ?? ''))),
    amount: at(row, amount),
    debit: at(row, debit),
    credit: at(row, credit),
    fee: at(row, fee),
    balance: at(row, balance),
    currency: isBlank(at(row, currency)) ? undefined : String(at(row, currency)),
    category: at(row, category)?.toString(),
  });
}

/** Moves the amount to the side that its row's direction names. A row that names none keeps its plain amount. */
export function takeDirection(entry: Entry, word: Cell): void {
  const direction = directionOf(String(word));
  if (!direction && !isBlank(word)) throw faultAt('noDirection', entry.line, word);
  if (direction) Object.assign(entry, { amount: undefined, [direction === 'out' ? 'debit' : 'credit']: entry.amount });
}
