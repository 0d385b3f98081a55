import { sql } from 'kysely';
import { daysBetween, type IsoDate } from '@/lib/calendar/iso-date';
import { type Account, type Ledger, live } from '@/lib/ledger/ledger';
import { groupBy } from '@/lib/lists/group-by';
import type { Minor } from '@/lib/money/decimal';
import { spacedWords, wordList } from '../table/word-list';
import { daysAround, type Incoming } from './imported-rows';

export interface Purchase {
  date: IsoDate;
  amount: Minor;
  description: string;
  category_id: number | null;
}

const REFUND_DAYS = 120;
export const MAX_PURCHASES = 5000;
const MAX_COMPARED = 200;

const REFUND =
  wordList(`refund*, return, returned, reversal, chargeback, استرداد, استرجاع, مرتجع, عكس, برگشت*, بازگشت, عودت, مرجوع*,
  *erstattung*, storno, retoure, remboursement, reembolso, devolucion, estorno, rimborso, iade, возврат`);
const FILLER = wordList('pos, purchase, card, debit, credit, from, for, of, at, شراء, من, خريد, از, وجه');

/** The words that name the shop, the same in a purchase and in its refund. */
function shopOf(description: string): string {
  const words = spacedWords(description).trim().split(' ');
  return words.filter((word) => !REFUND.test(` ${word} `) && !FILLER.test(` ${word} `)).join(' ');
}

/** The account's latest purchases that these rows could refund. */
export function purchasesBefore(ledger: Ledger, account: Account, moneyIn: readonly Incoming[]): Promise<Purchase[]> {
  const { from, to } = daysAround(moneyIn, REFUND_DAYS, 0);
  return ledger.db
    .selectFrom('transactions')
    .select(['date', 'amount', 'description', 'category_id'])
    .where(live(ledger))
    .where(sql<boolean>`account_id = ${account.id} and type = 'expense' and date between ${from} and ${to}`)
    .orderBy('date', 'desc')
    .limit(MAX_PURCHASES)
    .execute();
}

/** Money in that calls itself a refund or comes from a shop lately paid as much, each with that purchase if known. */
export function findRefunds(moneyIn: readonly Incoming[], paid: Purchase[]): Map<Incoming, Purchase | undefined> {
  const byShop = groupBy(paid, ({ description }) => shopOf(description));
  byShop.delete('');

  const refunds = new Map<Incoming, Purchase | undefined>();
  for (const incoming of moneyIn) {
    const { description } = incoming.row;
    const purchases = (byShop.get(shopOf(description)) ?? []).slice(0, MAX_COMPARED).filter(({ date, amount }) => {
      const days = daysBetween(date, incoming.date);
      return days >= 0 && days <= REFUND_DAYS && amount >= incoming.amount;
    });
    const purchase = purchases.find(({ amount }) => amount === incoming.amount) ?? purchases[0];
    if (purchase || REFUND.test(spacedWords(description))) refunds.set(incoming, purchase);
  }
  return refunds;
}
