import { z } from 'zod';
import { hasId } from '@/db/has-id';
import { formatDate } from '@/lib/calendar/format-date';
import { excerpt, invalid } from '@/lib/input/refusal';
import { type Currency, exponentOf, shareMinorUnit } from '@/lib/money/currencies';
import { currencyName, formatDecimal } from '@/lib/money/format-money';
import { parseNumber } from '@/lib/money/parse-amount';
import { figuresOf, type WordedProblem } from '@/lib/money/parse-worded-amount';
import { fields, need, notFound, readCurrency, readDate } from '../fields';
import { type Ledger, live } from '../ledger';
import { defineWrite } from '../operation';
import { viewRate } from './list-rates';

const MAX_DIGITS = 15;

export const rateSchema = z
  .strictObject({
    currency: fields.currency,
    rate: fields.amount,
    to_currency: fields.currency,
    date: fields.date,
    calendar: fields.calendar,
    delete_id: fields.id,
  })
  .partial();

function readRate({ t }: Ledger, text: string, to: Currency): string {
  const hint = t('input.amount.hint', { example: '3.75' });
  const refuse = (problem: WordedProblem): Error =>
    invalid('rate', t(`input.amount.${problem}`, { text: excerpt(text), currency: to }), hint);
  const read = figuresOf(text, to);
  if ('problem' in read && read.problem !== 'not_a_number') throw refuse(read.problem);
  const number = 'figures' in read ? parseNumber(read.figures) : null;
  // 3,750 riyals to the dollar would be a decimal comma; 60,000 toman would not.
  if (number?.loneComma && exponentOf(to) > 1) throw refuse('ambiguous_separator');
  const fits = number && Math.max(number.whole.length, number.fraction.length) <= MAX_DIGITS;
  if (!fits || number.negative || !/[1-9]/.test(number.whole + number.fraction)) {
    throw invalid('rate', t('ledger.rate.invalid', { limit: MAX_DIGITS }), hint);
  }
  return `${number.whole}.${number.fraction}`.replace(/\.?0*$/, '');
}

/** Records what one of `currency` is worth, in place of that pair's rate for the same day. */
export const setRate = defineWrite(rateSchema, async (ledger, input) => {
  const { db, t, profile } = ledger;
  const remove = db.updateTable('rates').set({ removed: 'deleted' }).where(live(ledger));
  if (input.delete_id !== undefined) {
    const row = await remove
      .where(hasId([input.delete_id]))
      .returningAll()
      .executeTakeFirst();
    if (!row) throw notFound(ledger);
    return { operation: 'delete_rate', summary: t('ledger.rate.deleted'), data: { rate: viewRate(row) } };
  }

  const currency = readCurrency(ledger, 'currency', need(ledger, 'currency', input.currency));
  const to_currency = input.to_currency ? readCurrency(ledger, 'to_currency', input.to_currency) : profile.currency;
  if (shareMinorUnit(currency, to_currency)) throw invalid('currency', t('ledger.rate.sameCurrency'));
  const date = input.date ? readDate(ledger, 'date', input.date, input.calendar) : ledger.today;
  const values = { date, currency, to_currency, rate: readRate(ledger, need(ledger, 'rate', input.rate), to_currency) };
  await remove.where((is) => is.and({ date, currency, to_currency })).execute();
  const rate = viewRate(
    await db
      .insertInto('rates')
      .values({ user_id: ledger.userId, ...values })
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  const words = {
    currency: currencyName(currency, profile),
    to: currencyName(to_currency, profile),
    rate: formatDecimal(rate.rate, profile),
    date: formatDate(date, profile),
  };
  return { operation: 'set_rate', summary: t('ledger.rate.saved', words), data: { rate } };
});
