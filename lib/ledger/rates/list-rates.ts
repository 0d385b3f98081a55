import { z } from 'zod';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Currency } from '@/lib/money/currencies';
import type { Decimal } from '@/lib/money/decimal';
import { type Ledger, live } from '../ledger';
import { defineRead } from '../operation';

/** One of `currency` was worth `rate` of `to_currency` on `date`. */
export interface RateView {
  id: number;
  date: IsoDate;
  currency: Currency;
  to_currency: Currency;
  rate: Decimal;
}

export function viewRate({
  id,
  date,
  currency,
  to_currency,
  rate,
}: Omit<RateView, 'rate'> & { rate: string }): RateView {
  return { id, date, currency, to_currency, rate: rate as Decimal };
}

/** Each pair's latest rate up to today, the newest first. */
export async function currentRates(ledger: Ledger): Promise<RateView[]> {
  const rows = await ledger.db
    .selectFrom('rates')
    .distinctOn(['currency', 'to_currency'])
    .selectAll()
    .where(live(ledger))
    .where('date', '<=', ledger.today)
    .orderBy('currency')
    .orderBy('to_currency')
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map(viewRate).sort((one, other) => other.date.localeCompare(one.date) || other.id - one.id);
}

/** The latest hundred. */
export const listRates = defineRead(z.strictObject({}), async (ledger) => {
  const query = ledger.db.selectFrom('rates').selectAll().where(live(ledger));
  const rows = await query.orderBy('date', 'desc').orderBy('id', 'desc').limit(100).execute();
  return { summary: ledger.t('ledger.rate.count', { count: rows.length }), data: { rates: rows.map(viewRate) } };
});
