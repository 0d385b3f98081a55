import { abs, type Minor } from '@/lib/money/decimal';
import type { ReadOptions } from '../read-options';
import type { BalanceCheck, Listing } from '../statement';
import { faultAt, Unreadable } from '../unreadable';
import type { Direction } from './direction-words';
import type { Figure, Priced, PricedEntry } from './read-amounts';
import { type BalancedRow, balanceChanges, balanceLinks, holdsInAnyOrder } from './running-balance';

/** With this many rows and no money out, the file more likely leaves out the signs. */
const SUSPECT_RUN = 5;
/** So little money out is what a card's statement looks like when its purchases are positive. */
const SUSPECT_SHARE = 0.15;
const CARD_PAYMENT = /thank you|autopay|payment received/i;

/** What a positive amount means: by the user's word for this file, and by the format or an earlier answer. */
interface Positive {
  chosen?: Direction;
  usual?: Direction;
  /** The file itself suggests that it means money out. */
  doubted?: boolean;
}

interface Signed {
  amounts: Minor[];
  balance: BalanceCheck;
}

/** A side's usual sign means that side. The other sign is a reversal. */
function signBySide(rows: PricedEntry[]): Minor[] {
  const figures = rows.flatMap((row) => row.figures).filter(({ value }) => value !== 0n);
  const mostlyNegative = (side: Direction): boolean =>
    figures.reduce((lead, figure) => lead + (figure.side !== side ? 0 : figure.value < 0n ? 1 : -1), 0) > 0;
  const negativeDebits = mostlyNegative('out');
  const factor = { out: negativeDebits ? 1n : -1n, in: !negativeDebits && mostlyNegative('in') ? -1n : 1n };

  // Card statements mark only their credits, and some accounts only their debits.
  const has = (side: Direction): boolean => figures.some((figure) => figure.side === side);
  const signed = figures.some(({ side, value }) => !side && value < 0n);
  const [hasIn, hasOut] = [has('in'), has('out')];
  const signOf = ({ side, value, plus }: Figure, { entry }: PricedEntry): Minor => {
    if (side) return value * factor[side];
    if (signed || plus || value === 0n || !hasIn) return value;
    if (hasOut) throw faultAt('noDirection', entry.line, entry.amount ?? '');
    return -value;
  };
  return rows.map((row) => row.figures.reduce((sum, figure) => sum + signOf(figure, row), 0n));
}

function balanced(rows: PricedEntry[], amounts: Minor[]): BalancedRow[] {
  return rows.map(({ entry, balance }, index) => ({ line: entry.line, amount: amounts[index] ?? 0n, balance }));
}

function holds(rows: PricedEntry[], amounts: Minor[], links = 1): boolean {
  const { held, broken } = balanceLinks(balanced(rows, amounts));
  return held >= links && broken.length === 0;
}

const negated = (amounts: Minor[]): Minor[] => amounts.map((amount) => -amount);

/** One column of plain amounts, in a file that does not say what a positive one means. */
function signPlainColumn(
  { rows, opening }: Priced,
  { chosen, usual, doubted }: Positive,
  newestFirst: boolean,
): Minor[] {
  const values = rows.map(({ figures }) => figures[0]?.value ?? 0n);
  const negatives = rows.filter((_, index) => (values[index] ?? 0n) < 0n);
  const changes = negatives.length === 0 && balanceChanges(balanced(rows, values), opening, newestFirst);
  if (changes && [...changes.values()].some((change) => change < 0n)) {
    return rows.map(({ entry }, index) => {
      const change = changes.get(entry.line);
      if (change === undefined && !chosen) throw faultAt('firstSign', entry.line, entry.amount ?? '');
      return change ?? (values[index] ?? 0n) * (chosen === 'out' ? -1n : 1n);
    });
  }
  const positive = chosen ?? usual;
  if (positive) return positive === 'out' ? negated(values) : values;

  const pluses = rows.filter(({ figures }) => figures[0]?.plus).length;
  const unsigned =
    negatives.length === 0 && pluses < rows.length && (pluses > 0 || (rows.length >= SUSPECT_RUN && !changes));
  const fewOut =
    rows.length >= 2 * SUSPECT_RUN &&
    negatives.length <= rows.length * SUSPECT_SHARE &&
    pluses === 0 &&
    !holds(rows, values);
  const paidOff =
    negatives.length * 2 < rows.length && negatives.some(({ entry }) => CARD_PAYMENT.test(entry.description));
  const cardStyle = doubted || fewOut || paidOff;
  if (unsigned || cardStyle || (!holds(rows, values) && holds(rows, negated(values), 2))) throw new Unreadable('signs');
  return values;
}

function checkBalance({ rows, opening, closing }: Priced, amounts: Minor[], options: ReadOptions): BalanceCheck {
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
    doubted: listing.positivePurchases,
  };
  const gross = sided ? signBySide(rows) : signPlainColumn(priced, positive, newestFirst);
  // Whether a fee is inside the amount or on top of it, only the balance can tell.
  const net = gross.map((amount, index) => amount - abs(rows[index]?.fee ?? 0n));
  const amounts = rows.some(({ fee }) => fee) && !holds(rows, gross) && holds(rows, net) ? net : gross;
  return { amounts, balance: checkBalance(priced, amounts, options) };
}
