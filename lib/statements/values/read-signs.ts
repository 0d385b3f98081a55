import { abs, type Minor } from '@/lib/money/decimal';
import type { ReadOptions } from '../read-options';
import type { BalanceCheck, Listing } from '../statement';
import { checkBalance, holds } from './check-balance';
import type { Direction } from './direction-words';
import type { Priced } from './read-amounts';
import { signBySide } from './sign-by-side';
import { signPlainColumn } from './sign-plain-column';

interface Signed {
  amounts: Minor[];
  balance: BalanceCheck;
}

/** Gives each entry its signed amount, and checks them all against the running balance. */
export function readSigns(
  listing: Listing,
  priced: Priced,
  options: ReadOptions,
  newestFirst: boolean,
  remembered?: Direction,
): Signed {
  const { rows } = priced;
  const sided = rows.some(({ figures }) => figures.some(({ side }) => side));
  const positive = {
    chosen: options.positive,
    usual: remembered ?? (listing.signed ? 'in' : undefined),
  };
  const gross = sided ? signBySide(rows) : signPlainColumn(listing, priced, positive, newestFirst);
  // Whether a fee is inside the amount or on top of it, only the balance can tell.
  const net = gross.map((amount, index) => amount - abs(rows[index]?.fee ?? 0n));
  const amounts = rows.some(({ fee }) => fee) && !holds(rows, gross) && holds(rows, net) ? net : gross;
  return { amounts, balance: checkBalance(priced, amounts, options) };
}
