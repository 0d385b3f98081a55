import { z } from 'zod';
import { CALENDARS, type CalendarName } from '@/lib/calendar/calendar-names';
import { writeDate } from '@/lib/calendar/calendars';
import { type DateRange, FIRST_DATE, type IsoDate, LAST_DATE, overlap } from '@/lib/calendar/iso-date';
import { parseDate } from '@/lib/calendar/parse-date';
import { NAMED_PERIODS, resolvePeriod } from '@/lib/calendar/periods';
import type { Translator } from '@/lib/i18n/translator';
import { excerpt, invalid, Refusal } from '@/lib/input/refusal';
import { type Currency, exponentOf, isCurrency } from '@/lib/money/currencies';
import { type Minor, toDecimal } from '@/lib/money/decimal';
import { formatMoney } from '@/lib/money/format-money';
import { parseWordedAmount } from '@/lib/money/parse-worded-amount';
import type { Ledger } from './ledger';

export const TRANSACTION_TYPES = ['expense', 'income', 'refund', 'transfer', 'adjustment'] as const;

/** The shapes of input. What they mean depends on the ledger, and is read by the functions below. */
export const fields = {
  id: z.int(),
  /** A name or an id. */
  reference: z.string().max(200),
  name: z.string().trim().min(1).max(60),
  amount: z.string().max(100),
  currency: z.string().max(40),
  date: z.string().max(100).describe('YYYY-MM-DD'),
  calendar: z.enum(CALENDARS),
  period: z.string().max(40),
  description: z.string().trim().max(500),
};

export function need<Value>({ t }: Ledger, field: string, value: Value | undefined): Value {
  if (value === undefined || value === '') throw invalid(field, t('input.required'), t('input.fixField', { field }));
  return value;
}

export function notFound({ t }: Ledger, data?: Record<string, unknown>): Refusal {
  return new Refusal('NOT_FOUND', t('ledger.notFound'), { hint: t('ledger.notFoundHint'), data });
}

export function checkRoom({ t }: Ledger, count: number, limit: number): void {
  if (count >= limit) throw new Refusal('CONFLICT', t('ledger.full', { limit }));
}

export function readCurrency({ t }: { t: Translator }, field: string, text: string): Currency {
  const code = text.trim().toUpperCase();
  if (isCurrency(code)) return code;
  throw invalid(field, t('ledger.currency.unknown', { text: excerpt(text) }), t('ledger.currency.hint'));
}

export function readAmount({ t }: Ledger, field: string, text: string, currency: Currency): Minor {
  const amount = parseWordedAmount(text, currency);
  if (typeof amount === 'bigint') return amount;
  const values = { text: excerpt(text), currency, decimals: exponentOf(currency) };
  const example = toDecimal(1250n * 10n ** BigInt(exponentOf(currency)), currency);
  throw invalid(field, t(`input.amount.${amount}`, values), t('input.amount.hint', { example }));
}

function dateHint({ t, today, profile: { calendar } }: Ledger): string {
  const own = calendar === 'gregorian' ? '' : ` (${calendar} ${writeDate(today, calendar)})`;
  return t('input.date.hint', { today: today + own });
}

export function readDate(ledger: Ledger, field: string, text: string, calendar: CalendarName = 'gregorian'): IsoDate {
  const parsed = parseDate(text, calendar);
  if ('date' in parsed) return parsed.date;
  throw invalid(field, ledger.t(`input.date.${parsed.problem}`, { text: excerpt(text) }), dateHint(ledger));
}

export interface RangeInput {
  period?: string;
  date_from?: string;
  date_to?: string;
  calendar?: CalendarName;
}

export const ALL_DATES: DateRange = { from: FIRST_DATE, to: LAST_DATE };

/** The days that a period and two optional ends have in common. An open end is that of `ALL_DATES`. */
export function readRange(ledger: Ledger, { period, date_from, date_to, calendar }: RangeInput): DateRange {
  const { t, today, profile } = ledger;
  const whole = period ? resolvePeriod(period, calendar ?? 'gregorian', today, profile) : ALL_DATES;
  if (!whole) {
    const hint = t('ledger.period.hint', { names: NAMED_PERIODS.join(', '), today });
    throw invalid('period', t('ledger.period.unknown', { text: excerpt(period ?? '') }), hint);
  }
  const first = date_from ? readDate(ledger, 'date_from', date_from, calendar) : whole.from;
  const last = date_to ? readDate(ledger, 'date_to', date_to, calendar) : whole.to;
  const range = overlap(whole, { from: first, to: last });
  if (range.from > range.to) throw invalid('date_to', t('ledger.period.backwards'), dateHint(ledger));
  return range;
}

/** An amount as a summary words it. */
export function money({ profile }: Ledger, amount: Minor, currency: Currency): string {
  return formatMoney(toDecimal(amount, currency), currency, profile);
}
