import { abs, type Minor } from '@/lib/money/decimal';
import type { ReadOptions } from '../read-options';
import type { BalanceCheck } from '../statement';
import { Unreadable } from '../unreadable';
import type { Priced, PricedEntry } from './read-amounts';
import { type BalancedRow, balanceLinks, holdsInAnyOrder } from './running-balance';

export function balanced(rows: PricedEntry[], amounts: Minor[]): BalancedRow[] {
  return rows.map(({ entry, balance }, index) => ({ line: entry.line, amount: amounts[index] ?? 0n, balance }));
}

export function holds(rows: PricedEntry[], amounts: Minor[], links = 1): boolean {
  const { held, broken } = balanceLinks(balanced(rows, amounts));
  return held >= links && broken.length === 0;
}

export const negated = (amounts: Minor[]): Minor[] => amounts.map((amount) => -amount);

export function checkBalance({ rows, opening, closing }: Priced, amounts: Minor[], options: ReadOptions): BalanceCheck {
  const chain = balanced(rows, amounts);
  const links = balanceLinks(chain);
  if (links.held + links.broken.length === 0) {
    if (opening === undefined || closing === undefined) return 'none';
    return abs(amounts.reduce((sum, amount) => sum + amount, 0n)) === abs(closing - opening) ? 'holds' : 'differs';
  }
  // A card's balance is a debt, which grows as money goes out.
  if (holdsInAnyOrder(chain, links) || holds(rows, negated(amounts))) return 'holds';
  const asDebt = balanceLinks(balanced(rows, negated(amounts)));
  const { held, broken, misread } = asDebt.held > links.held ? asDebt : links;
  // A column that hardly ever follows the amounts is not their running balance, as in a filtered export.
  const running = held > 0 ? broken.length <= Math.max(2, held) : misread && broken.length <= 2;
  if (running && !options.ignore_balance) throw new Unreadable('balance', { line: broken[0] ?? 0 });
  return 'differs';
}
