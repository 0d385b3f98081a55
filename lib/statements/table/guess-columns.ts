import type { Currency } from '@/lib/money/currencies';
import type { Role } from '../read-options';
import { currencyIn } from '../values/currency-in';
import { directionOf, directionOfKind } from '../values/direction-words';
import { writtenAmount } from '../values/written-amount';
import { writtenDate } from '../values/written-date';
import { filled } from './cell-kinds';
import { best, type Column, says } from './describe-columns';
import { type MoneyColumns, moneyColumns } from './money-columns';
import { namesStatus } from './row-words';

/** The day of the purchase comes before the day it was booked, and that before the value date. */
function dateRank(column: Column): number {
  const year = Number(writtenDate(filled(column.cells)[0] ?? '')?.numbers.find((number) => number.length === 4));
  const hijri = says(column, 'hijri') || (year > 1425 && year < 1700);
  const gaps = filled(column.cells).length < column.cells.length;
  const kind = says(column, 'effective') ? 2 : says(column, 'booked') ? 1 : 0;
  const unnamed = says(column, 'date') ? 0 : column.amounts ? 40 : says(column, 'time') ? 5 : 10;
  return (
    kind + unnamed + (hijri ? 4 : 0) + (gaps ? 3 : 0) + (says(column, 'unrelated') ? 20 : 0) + (column.dates ? 0 : 30)
  );
}

function dateColumn(columns: Column[]): Column | undefined {
  const unclaimed = (column: Column): boolean => !says(column, 'amount', 'debit', 'credit', 'balance', 'identifier');
  return best(
    columns.filter((column) =>
      says(column, 'date') ? !column.empty : column.dates && (!column.amounts || unclaimed(column)),
    ),
    dateRank,
  );
}

/** Beside a second amount that has no currency column of its own, the only one is that foreign amount's. */
function currencyColumn(columns: Column[], money: MoneyColumns): Column | undefined {
  const amount = money.amount ?? money.debit ?? money.credit;
  if (!amount || currencyIn(amount.header)) return undefined;
  const all = columns.filter(
    (column) =>
      column.currencies && (says(column, 'currency') || column.cells.every((cell) => /^[A-Z]{3}$/.test(String(cell)))),
  );
  const beside = all.find((column) => column.index === amount.index + 1);
  if (beside && says(amount, 'foreign') && says(beside, 'foreign')) return beside;
  const foreignAmount = columns.some(
    (column) =>
      column.amounts &&
      !Object.values(money).includes(column) &&
      says(column, 'amount') &&
      (says(column, 'foreign', 'currency') || says(amount, 'billing')),
  );
  const own = all.filter(
    (column) => says(column, 'billing') || (!says(column, 'foreign', 'fee') && (!foreignAmount || all.length > 1)),
  );
  return best(own, (column) => (says(column, 'billing') ? 0 : Math.abs(column.index - amount.index - 0.25)));
}

function directionColumn(columns: Column[], amount: Column): Column | undefined {
  const signed = amount.cells.some((cell) => writtenAmount(cell)?.sign === '-');
  const candidates = columns.filter((column) => {
    if (!column.directions || says(column, 'status', 'holder', 'category', 'payee')) return false;
    const directions = new Set(column.cells.map((cell) => directionOf(String(cell))));
    const complete = directions.size === 2 && !directions.has(undefined);
    // Kinds of transaction, of which only some are a bare direction, are weighed with the signs instead.
    const kinds = column.cells.some((cell) => !directionOf(String(cell)) && directionOfKind(String(cell)));
    const named = (says(column, 'type') && !kinds) || (says(column, 'debit') && says(column, 'credit'));
    const codes = directions.size > 1 && column.cells.every((cell) => /^\p{L}{0,2}$/u.test(String(cell).trim()));
    const allOut = directions.size === 1 && directions.has('out') && column.senses.size === 0;
    return signed ? complete && named : named || codes || allOut || (complete && !says(column, 'description'));
  });
  return best(candidates, (column) => column.cells.filter((cell) => !directionOf(String(cell))).length);
}

function isStatusColumn(column: Column): boolean {
  if (says(column, 'status')) return !says(column, 'holder', 'payee');
  return column.senses.size === 0 && !column.empty && column.cells.every((cell) => namesStatus(String(cell)));
}

function descriptionColumns(columns: Column[]): Column[] {
  const onlyDirections = ({ cells }: Column): boolean =>
    cells.length > 1 && cells.every((cell) => /^(debit|credit)$/i.test(String(cell)));
  const text = columns.filter((column) => (!column.dates || column.amounts) && !onlyDirections(column));
  const named = text.filter(
    (column) =>
      says(column, 'memo') ||
      (says(column, 'payee', 'description') &&
        !says(
          column,
          'date',
          'time',
          'amount',
          'identifier',
          'holder',
          'type',
          'category',
          'status',
          'currency',
          'fee',
          'unrelated',
        )),
  );
  // Beside other text, the same remark on every row says nothing of any.
  const boilerplate = (column: Column): boolean =>
    says(column, 'memo') && !column.empty && column.cells.length > 1 && new Set(column.cells).size === 1;
  const telling = named.filter((column) => !boilerplate(column));
  if (telling.some((column) => !column.empty)) return telling;
  if (named.some((column) => !column.empty)) return named;
  const letters = (column: Column): number => [...new Set(column.cells)].join('').match(/\p{L}/gu)?.length ?? 0;
  const wordiest = best(
    text.filter((column) => !column.amounts && letters(column) > 0),
    (column) => -letters(column),
  );
  return wordiest ? [...named, wordiest] : named;
}

/** What each column holds, from its header and its cells. One that cannot be told is ignored, never guessed at. */
export function guessColumns(columns: Column[], account: Currency): Role[] {
  const roles = columns.map((): Role => 'ignore');
  const free = (): Column[] => columns.filter(({ index }) => roles[index] === 'ignore');
  const give = (role: Role, column: Column | undefined): void => {
    if (column) roles[column.index] = role;
  };

  give('date', dateColumn(columns));
  const money = moneyColumns(free(), account);
  for (const [role, column] of Object.entries(money)) give(role as Role, column);
  give('currency', currencyColumn(free(), money));
  if (money.amount) give('direction', directionColumn(free(), money.amount));
  give('status', free().find(isStatusColumn));
  give(
    'category',
    free().find((column) => says(column, 'category') && !column.amounts),
  );
  for (const column of descriptionColumns(free())) give('description', column);
  return roles;
}
