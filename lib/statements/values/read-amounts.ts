import { type Currency, exponentOf, isCurrency, shareMinorUnit } from '@/lib/money/currencies';
import { currenciesMarked } from '@/lib/money/currency-marks';
import type { Minor } from '@/lib/money/decimal';
import type { ReadOptions } from '../read-options';
import type { Cell, Entry, Listing } from '../statement';
import { faultAt, Unreadable } from '../unreadable';
import type { Direction } from './direction-words';
import { checkDecimals, type PlacedAmount, provenMark, sizeOf } from './number-format';
import { type DecimalMark, isBlank, writtenAmount } from './written-amount';

/** One amount of an entry. It has a side when a column or a mark such as `DR` gives it one. */
export interface Figure {
  value: Minor;
  side: Direction | undefined;
  plus: boolean;
}

export interface PricedEntry {
  entry: Entry;
  currency: Currency;
  figures: Figure[];
  balance: Minor | undefined;
  fee: Minor | undefined;
  toAmount: Minor | undefined;
}

export interface Priced {
  rows: PricedEntry[];
  opening: Minor | undefined;
  closing: Minor | undefined;
  stated: Currency | null;
}

function place(cell: Cell | undefined, line: number): PlacedAmount | undefined {
  const amount = cell === undefined || isBlank(cell) ? null : writtenAmount(cell);
  return amount ? Object.assign(amount, { line, cell: cell ?? '' }) : undefined;
}

function amountsOf({ line, amount, debit, credit }: Entry): PlacedAmount[] {
  const amounts: PlacedAmount[] = [];
  for (const [cell, side] of [[amount], [debit, 'out'], [credit, 'in']] as const) {
    if (isBlank(cell)) continue;
    const placed = place(cell, line);
    if (!placed) throw faultAt('notAnAmount', line, cell ?? '');
    placed.direction = side ?? placed.direction;
    amounts.push(placed);
  }
  if (amounts.length === 0) throw faultAt('notAnAmount', line, '');
  return amounts;
}

function markedCurrency(mark: string, account: Currency, line: number): Currency {
  const possible = mark === account ? [account] : currenciesMarked(mark);
  const currency = possible.find((one) => shareMinorUnit(one, account));
  if (!currency) throw faultAt('otherCurrency', line, possible.length === 1 ? (possible[0] ?? mark) : mark, account);
  return currency;
}

/** Iranian banks count in rials, and people in toman. People keep a running balance too, so that alone proves no bank. */
function unmarkedCurrency({ entries, fromBank }: Listing, account: Currency, options: ReadOptions): Currency {
  if (!shareMinorUnit(account, 'IRR')) return account;
  if (options.currency) return options.currency;
  if (account === 'IRR' || (fromBank && entries.some(({ balance }) => !isBlank(balance)))) return 'IRR';
  throw new Unreadable('rialOrToman');
}

function ownCurrency(code: string | undefined, line: number): Currency {
  const currency = code?.trim().toUpperCase() ?? '';
  if (!isCurrency(currency)) throw faultAt('notACurrency', line, currency);
  return currency;
}

/** A balance or a fee only checks the reading, so one that cannot be read is left aside. */
function checkFigure(
  amount: PlacedAmount | undefined,
  mark: DecimalMark | undefined,
  currency: Currency,
  percent?: bigint,
): Minor | undefined {
  try {
    return (
      amount && sizeOf(amount, mark, currency, percent) * (amount.sign === '-' || amount.direction === 'out' ? -1n : 1n)
    );
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** In a format with no digit grouping, the separator of 5,250 marks decimals wherever the currency has any. */
function onlyMark(amounts: PlacedAmount[], account: Currency): DecimalMark {
  return (exponentOf(account) > 1 && amounts.find(({ undecided }) => undecided)?.undecided) || 'point';
}

/** Decides the number format once for the whole file, checks the currency, and reads every amount exactly. */
export function readAmounts(
  listing: Listing,
  account: Currency,
  options: ReadOptions,
  remembered?: DecimalMark,
): Priced {
  const written = listing.entries.map(amountsOf);
  const balances = listing.entries.map(({ balance, line }) => place(balance, line));
  const mark =
    provenMark(written.flat(), options.decimal_mark) ??
    balances.find((balance) => balance?.proves)?.proves ??
    (listing.ungrouped ? onlyMark(written.flat(), account) : remembered);

  let unmarked: Currency | undefined;
  let stated: Currency | undefined;
  const currencyOf = (entry: Entry, amounts: PlacedAmount[]): Currency => {
    if (entry.own) return ownCurrency(entry.currency, entry.line);
    const marks = [...amounts.map(({ currency }) => currency), entry.currency?.trim() || listing.currency];
    const [currency] = marks.flatMap((one) => (one ? markedCurrency(one, account, entry.line) : []));
    stated ??= currency;
    if (!currency) unmarked ??= stated ?? unmarkedCurrency(listing, account, options);
    return currency ?? unmarked ?? account;
  };

  const rows = listing.entries.map((entry, index): PricedEntry => {
    const { line, own } = entry;
    const amounts = written[index] ?? [];
    const currency = currencyOf(entry, amounts);
    const toAmount = place(own?.toAmount, line);
    if (!toAmount && !isBlank(own?.toAmount)) throw faultAt('notAnAmount', line, own?.toAmount ?? '');
    return {
      entry,
      currency,
      figures: amounts.map((amount) => ({
        value: sizeOf(amount, mark, currency, listing.percent) * (amount.sign === '-' ? -1n : 1n),
        side: amount.direction,
        plus: amount.sign === '+',
      })),
      balance: checkFigure(balances[index], mark, currency, listing.percent),
      fee: checkFigure(place(entry.fee, line), mark, currency, listing.percent),
      toAmount: toAmount && sizeOf(toAmount, mark, ownCurrency(own?.toCurrency || currency, line)),
    };
  });
  // Our own export may hold currencies with different decimals.
  if (!options.decimal_mark && !listing.entries[0]?.own) checkDecimals(written.flat(), mark, account);
  const edge = (cell: Cell | undefined): Minor | undefined =>
    checkFigure(place(cell, 0), mark, rows[0]?.currency ?? account);
  const converted = unmarked === account ? undefined : unmarked;
  return { rows, opening: edge(listing.opening), closing: edge(listing.closing), stated: stated ?? converted ?? null };
}
