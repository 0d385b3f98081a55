import type { Cell, Listing } from '../statement';
import { currenciesMarked, currencyIn } from '../values/currency-marks';
import { filled, isAmount } from './cell-kinds';
import { sensesOf } from './header-words';
import { balanceEdge } from './row-words';

/** "Currency: USD", or a note such as "مبالغ به ریال است". */
function statedCurrency(row: Cell[]): string | undefined {
  const cells = filled(row)
    .slice(0, 20)
    .flatMap((cell) => String(cell).split(/[:：]/, 2))
    .map((cell) => cell.trim())
    .filter(Boolean);
  const labelled = cells.find((cell, index) => {
    const label = sensesOf(cells[index - 1] ?? '');
    return label.has('currency') && !label.has('foreign') && currenciesMarked(cell.slice(0, 30)).length > 0;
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
}
