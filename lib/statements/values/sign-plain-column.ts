import type { Minor } from '@/lib/money/decimal';
import type { Listing } from '../statement';
import { faultAt, Unreadable } from '../unreadable';
import { balanced, holds, negated } from './check-balance';
import { type Direction, describesMoneyIn } from './direction-words';
import type { Priced, PricedEntry } from './read-amounts';
import { balanceChanges } from './running-balance';

/** So little money out is what a card's statement looks like when its purchases are positive. */
const SUSPECT_SHARE = 0.15;
const SUSPECT_ROWS = 10;
const CARD_PAYMENT =
  /thank you|autopay|payment received|directpay|payments? (and|&) credits|paiement re[cç]u|pagamento recebido/i;

/** What a positive amount means: by the user's word for this file, and by the format or an earlier answer. */
interface Positive {
  chosen?: Direction;
  usual?: Direction;
}

function isMoneyIn({ entry }: PricedEntry): boolean {
  return entry.suggests ? entry.suggests === 'in' : describesMoneyIn(entry.description);
}

/** Interest raises a card's debt just as it raises savings. */
function provesMoneyIn(row: PricedEntry): boolean {
  return isMoneyIn(row) && (row.entry.suggests === 'in' || !/^\W*interest\b/i.test(row.entry.description));
}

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
    // Where it only rises, every row goes the way of any one.
    else return !(chosen ?? usual) && rows.some(provesMoneyIn) ? values : undefined;
  }
  if (rows.some(({ figures }) => figures[0]?.plus)) return signAll(chosen ?? 'out', 'noDirection');
  const mixed = directions.includes('in') && directions.includes('out');
  const allOut = !(chosen ?? usual) && directions.every((direction) => direction === 'out');
  return mixed || allOut ? signAll(chosen, 'noDirection') : undefined;
}

/** One column of plain amounts, in a file that does not say what a positive one means. */
export function signPlainColumn(listing: Listing, priced: Priced, positive: Positive, newestFirst: boolean): Minor[] {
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
  const unsigned = negatives.length === 0 && !rows.every(isMoneyIn);
  const fewOut =
    rows.length >= SUSPECT_ROWS &&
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
