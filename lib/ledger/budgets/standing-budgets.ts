import { type IsoDate, LAST_DATE } from '@/lib/calendar/iso-date';
import { type Currency, shareMinorUnit, unitOf } from '@/lib/money/currencies';
import type { Minor } from '@/lib/money/decimal';
import { type Ledger, live } from '../ledger';

export interface StandingBudget {
  category_id: number;
  currency: Currency;
  amount: Minor;
}

/** A budget in rial and one in toman are the same budget, worded in whichever the user keeps. */
export function budgetCurrency({ profile }: Ledger, currency: Currency): Currency {
  return shareMinorUnit(currency, profile.currency) ? profile.currency : currency;
}

/** The budgets in force on a day. Without one, those that have no end. */
export async function standingBudgets(ledger: Ledger, day: IsoDate = LAST_DATE): Promise<StandingBudget[]> {
  const rows = await ledger.db
    .selectFrom('budgets')
    .select(['category_id', 'currency', 'amount'])
    .where(live(ledger))
    .where('since', '<=', day)
    .orderBy('category_id')
    .orderBy('since')
    .orderBy('id')
    .execute();
  const latest = new Map(rows.map((row) => [`${row.category_id} ${unitOf(row.currency)}`, row]));
  return [...latest.values()]
    .filter(({ amount }) => amount > 0n)
    .map((row) => ({ ...row, currency: budgetCurrency(ledger, row.currency) }));
}
