import { currenciesMarked } from '@/lib/money/currency-marks';
import type { Cell, Listing } from '../statement';
import { currencyIn } from '../values/currency-in';
import { filled, isAmount } from './cell-kinds';
import type { Table } from './find-tables';
import { sensesOf } from './header-words';
import { balanceEdge } from './row-words';
import { spacedWords, wordList } from './word-list';

const BANK_COLUMNS = wordList('شعبه, سريال, پيگيري, شناسه, مرجع, branch, serial');
const BANK_TITLES = wordList('بانک, صورتحساب, صورت حساب, شماره حساب, سپرده, شبا, bank, statement, iban');

const SCALES: [RegExp, bigint][] = [
  [wordList('cents'), 1n],
  [wordList('thousands, هزار, الاف, بالالاف'), 100_000n],
  [wordList('millions, ميليون'), 100_000_000n],
];

/** What a header such as `amount_cents` or `مبلغ (هزار ریال)` makes each 1 worth, in percent of the currency's unit. */
export function percentOfUnit(header: string): bigint | undefined {
  return SCALES.find(([pattern]) => pattern.test(spacedWords(header)))?.[1];
}

/** "Currency: USD", or a note such as "مبالغ به ریال است". */
function statedCurrency(row: Cell[]): string | undefined {
  const cells = filled(row)
    .slice(0, 20)
    .flatMap((cell) => String(cell).split(/[:：]/, 2))
    .map((cell) => cell.trim())
    .filter(Boolean);
  const [labelled] = cells.flatMap((cell, index) => {
    const label = sensesOf(cells[index - 1] ?? '');
    if (!label.has('currency') || label.has('foreign')) return [];
    return currenciesMarked(cell.slice(0, 40)).length > 0 ? cell : (currencyIn(cell) ?? []);
  });
  const note = cells.find((cell) => /مبالغ|ارقام|amounts (are )?in /i.test(cell));
  return labelled ?? currencyIn(note ?? '');
}

/** Notes the opening or closing balance if this row states one. */
export function takeBalanceEdge(listing: Listing, row: Cell[], figure?: Cell): boolean {
  const labelAt = row.findIndex((cell) => typeof cell === 'string' && balanceEdge(cell));
  const edge = balanceEdge(String(row[labelAt] ?? ''));
  const value = figure ?? row.slice(labelAt + 1).find(isAmount);
  if (edge === 'opening') listing.opening ??= value;
  if (edge === 'closing') listing.closing = value;
  return edge !== undefined;
}

/** Takes the currency and the balances from the rows above a table. */
export function readTitles(listing: Listing, titles: Cell[][]): void {
  for (const row of titles) {
    listing.currency ??= statedCurrency(row);
    takeBalanceEdge(listing, row);
  }
  // As in "Statement of account 1234 (USD)".
  const bracketed = titles.flatMap(
    (row) =>
      row
        .join(' ')
        .slice(0, 400)
        .match(/\(\p{L}{3,5}\)/gu) ?? [],
  );
  listing.currency ??= bracketed.map((word) => currencyIn(word.slice(1, -1))).find(Boolean);
}

/** Whether a table has columns or titles that only a bank writes. */
export function isFromBank({ headers, titles }: Table): boolean {
  const names = headers.map(spacedWords).join('');
  return BANK_COLUMNS.test(names) || titles.some((row) => BANK_TITLES.test(spacedWords(filled(row).join(' '))));
}
