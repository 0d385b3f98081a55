import { type Currency, shareMinorUnit } from '@/lib/money/currencies';
import { currenciesMarked } from '@/lib/money/currency-marks';
import type { Cell } from '../statement';
import { currencyIn } from '../values/currency-in';
import { balanceLinks } from '../values/running-balance';
import { isBlank, writtenAmount } from '../values/written-amount';
import { best, type Column, says } from './describe-columns';
import { balanceEdge } from './row-words';

export type MoneyColumns = Partial<Record<'amount' | 'debit' | 'credit' | 'balance' | 'fee', Column>>;

/** Close enough to compare columns: the file's number format is not decided yet. */
function rough(cell: Cell | undefined): bigint {
  const amount = writtenAmount(cell ?? '');
  if (!amount) return 0n;
  const size = BigInt(
    amount.whole + (amount.undecided ? `${amount.fraction}000` : amount.fraction.padEnd(3, '0').slice(0, 3)),
  );
  return amount.sign === '-' || amount.direction === 'out' ? -size : size;
}

function complement(one: Column, other: Column): boolean {
  return one !== other && one.cells.every((cell, row) => (rough(cell) === 0n) !== (rough(other.cells[row]) === 0n));
}

function explains({ amount, debit, credit, balance }: MoneyColumns): boolean {
  const rows = (balance?.cells ?? []).map((cell, line) => {
    const out = rough(debit?.cells[line]);
    return { line, balance: rough(cell), amount: rough((amount ?? credit)?.cells[line]) - (out < 0n ? -out : out) };
  });
  const { held, broken } = balanceLinks(rows);
  return held > 0 && broken.length === 0 && rows.every((row) => row.amount !== 0n);
}

/** With no names to go by: the columns that a running balance bears out, or else the only one written like money. */
function byContent(numeric: Column[]): MoneyColumns {
  const few = numeric.slice(0, 8);
  const readings = few.flatMap((first) => [
    { amount: first },
    ...few.filter((credit) => complement(first, credit)).map((credit) => ({ debit: first, credit })),
  ]);
  const proven = readings
    .flatMap((reading) =>
      few.filter((column) => !Object.values(reading).includes(column)).map((balance) => ({ ...reading, balance })),
    )
    .filter(explains);
  if (proven.length === 1) return proven[0] ?? {};
  const unnamed = numeric.filter((column) => !says(column, 'balance'));
  const moneyLike = unnamed.filter(({ cells }) =>
    cells.some((cell) => /^[-+−(]|\d[.,٫]\d|\p{Sc}/u.test(String(cell).trim())),
  );
  const [amount, other] = moneyLike.length > 0 ? moneyLike : unnamed;
  return other || amount?.cells.some((cell) => !writtenAmount(cell)) ? {} : { amount };
}

function isOwn(mark: string, account: Currency): boolean {
  return currenciesMarked(mark).some((currency) => shareMinorUnit(currency, account));
}

/** Banks disagree on which amount is the "local" one. Where each has a currency beside it, that settles it. */
function inOwnCurrency(amounts: Column[], columns: Column[], account: Currency): Column[] {
  const marks = amounts.map((amount) => columns.find((next) => next.index === amount.index + 1 && next.currencies));
  const own = amounts.filter((_, at) => marks[at]?.cells.every((cell) => isOwn(String(cell), account)));
  return own.length > 0 && marks.every(Boolean) ? own : amounts;
}

/** Lower is better. A card statement gives the amount both as spent abroad and as billed. */
function amountRank(column: Column, account: Currency): number {
  const mark = currencyIn(column.header);
  if (mark) return isOwn(mark, account) ? 0 : 4;
  if (says(column, 'billing')) return 1;
  return says(column, 'foreign', 'currency', 'gross')
    ? 5
    : says(column, 'effective') || !says(column, 'amount')
      ? 3
      : 2;
}

/** A debit or credit column of unreadable values must be reported, not passed over along with its rows. */
function holdsMoney(column: Column): boolean {
  const oneSide =
    says(column, 'debit') !== says(column, 'credit') && !says(column, 'payee', 'description', 'memo', 'type');
  return column.amounts || column.empty || (oneSide && !column.directions && !column.dates && !column.currencies);
}

export function moneyColumns(columns: Column[], account: Currency): MoneyColumns {
  const usable = columns.filter(
    (column) =>
      holdsMoney(column) &&
      !says(column, 'unrelated', 'date') &&
      (!says(column, 'identifier') || says(column, 'amount', 'balance')),
  );
  const rank = (column: Column): number =>
    amountRank(column, account) +
    (column.empty ? 10 : column.amounts ? 0 : 20) +
    (column.cells.some(isBlank) ? 0.5 : 0);
  const balance = best(
    usable.filter((column) => says(column, 'balance')),
    (column) => Number(says(column, 'available')) + (balanceEdge(column.header) === 'opening' ? 2 : 0),
  );
  const fee = usable.find((column) => says(column, 'fee'));
  const rest = usable.filter((column) => !says(column, 'balance', 'fee'));
  const sided = (column: Column): boolean => says(column, 'debit') !== says(column, 'credit');
  const side = (sense: 'debit' | 'credit'): Column | undefined =>
    best(
      rest.filter((column) => sided(column) && says(column, sense) && (!column.empty || !says(column, 'type'))),
      rank,
    );
  const [debit, credit] = [side('debit'), side('credit')];
  if (debit && credit && !(debit.empty && credit.empty)) return { debit, credit, balance, fee };

  const named = rest.filter((column) => !column.empty && !sided(column) && says(column, 'amount', 'debit'));
  const amounts = inOwnCurrency(named, columns, account);
  const amount = best(amounts, rank);
  const rivals = amounts.filter(
    (column) => amount && rank(column) === rank(amount) && column.cells.join() !== amount.cells.join(),
  );
  if (amount && rivals.length === 0) return { amount, balance, fee };

  const lone = debit ?? credit;
  if (!lone || lone.empty) return { balance, ...byContent(usable.filter((column) => !column.empty && column !== fee)) };
  const other = rest.find((column) => complement(lone, column));
  return debit ? { debit, credit: other, balance, fee } : { debit: other, credit, balance, fee };
}
