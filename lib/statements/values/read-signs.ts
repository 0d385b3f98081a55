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
const CARD_PAYMENT =
  /thank you|autopay|payment received|directpay|payments? (and|&) credits|paiement re[cç]u|pagamento recebido/i;

/** What a positive amount means: by the user's word for this file, and by the format or an earlier answer. */
interface Positive {
  chosen?: Direction;
  usual?: Direction;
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

function directed(value: Minor, direction: Direction): Minor {
  return direction === 'out' ? -value : value;
}

/** Amounts of which none is negative, where the balance, their kinds or a plus on the credits gives each its sign. */
function signUnsigned(
  { rows, opening }: Priced,
  values: Minor[],
  { chosen, usual }: Positive,
  newestFirst: boolean,
): Minor[] | undefined {
  const changes = balanceChanges(balanced(rows, values), opening, newestFirst);
  const directions = rows.map(({ entry, figures }) => (figures[0]?.plus ? 'in' : entry.suggests));
  const signAll = (rest: Direction | undefined, problem: 'firstSign' | 'noDirection'): Minor[] =>
    rows.map(({ entry }, index) => {
      const [value = 0n, change, direction = rest] = [values[index], changes?.get(entry.line), directions[index]];
      if (change === undefined && !direction && value !== 0n) throw faultAt(problem, entry.line, entry.amount ?? '');
      return change ?? directed(value, direction ?? 'in');
    });

  if (changes) {
    const falls = [...changes.values()].some((change) => change < 0n);
    // A balance that rises with purchases is a card's debt.
    const isDebt = rows.some(({ entry }) => entry.suggests === 'out' && (changes.get(entry.line) ?? 0n) > 0n);
    if (isDebt) changes.clear();
    else if (falls) return signAll(chosen, 'firstSign');
    else if (chosen ?? usual) return undefined;
    else return signAll('in', 'firstSign');
  }
  if (rows.some(({ figures }) => figures[0]?.plus)) return signAll(chosen ?? 'out', 'noDirection');
  const mixed = directions.includes('in') && directions.includes('out');
  const allOut = !(chosen ?? usual) && directions.every((direction) => direction === 'out');
  return mixed || allOut ? signAll(chosen, 'noDirection') : undefined;
}

/** One column of plain amounts, in a file that does not say what a positive one means. */
function signPlainColumn(listing: Listing, priced: Priced, positive: Positive, newestFirst: boolean): Minor[] {
  const { rows } = priced;
  const values = rows.map(({ figures }) => figures[0]?.value ?? 0n);
  const negatives = rows.filter((_, index) => (values[index] ?? 0n) < 0n);
  const signed = negatives.length === 0 && !listing.signed && signUnsigned(priced, values, positive, newestFirst);
  if (signed) return signed;
  const known = positive.chosen ?? positive.usual;
  if (known) return known === 'out' ? negated(values) : values;

  const purchases = values.filter((_, index) => rows[index]?.entry.suggests === 'out');
  const positivePurchases =
    purchases.length > 0 && purchases.every((value) => value >= 0n) && negatives.length * 2 <= rows.length;
  const unsigned =
    negatives.length === 0 &&
    rows.some(({ entry }) => entry.suggests !== 'in') &&
    (rows.length >= SUSPECT_RUN || listing.mayOmitSigns);
  const fewOut =
    rows.length >= 2 * SUSPECT_RUN &&
    negatives.length > 0 &&
    negatives.length <= rows.length * SUSPECT_SHARE &&
    !rows.some(({ figures }) => figures[0]?.plus) &&
    !holds(rows, values);
  const paidOff =
    negatives.length * 2 < rows.length &&
    negatives.some(({ entry }) => CARD_PAYMENT.test(`${entry.description} ${entry.category}`));
  const cardStyle = positivePurchases || fewOut || paidOff;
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
  };
  const gross = sided ? signBySide(rows) : signPlainColumn(listing, priced, positive, newestFirst);
  // Whether a fee is inside the amount or on top of it, only the balance can tell.
  const net = gross.map((amount, index) => amount - abs(rows[index]?.fee ?? 0n));
  const amounts = rows.some(({ fee }) => fee) && !holds(rows, gross) && holds(rows, net) ? net : gross;
  return { amounts, balance: checkBalance(priced, amounts, options) };
}
