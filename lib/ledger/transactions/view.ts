import type { Movement, TransactionType } from '@/db/tables/ledger';
import { writeDate } from '@/lib/calendar/calendars';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, toDecimal } from '@/lib/money/decimal';
import type { Ledger } from '../ledger';
import type { Row } from './store';

export interface MovementView {
  type: TransactionType;
  category: string | null;
  amount: Decimal;
  currency: Currency;
  description: string;
  account: string;
  to_account?: string;
  to_amount?: Decimal;
  to_currency?: Currency;
}

export interface TransactionView extends MovementView {
  id: number;
  date: IsoDate;
  /** The same day in the user's calendar, when that is not the Gregorian one. */
  calendar_date?: string;
  split_id?: number;
}

export function viewMovement(ledger: Ledger, movement: Movement): MovementView {
  const account = ledger.account(movement.account_id);
  const to = movement.to_account_id === null ? undefined : ledger.account(movement.to_account_id);
  return {
    type: movement.type,
    category: movement.category_id === null ? null : ledger.category(movement.category_id).name,
    amount: toDecimal(movement.amount, account.currency),
    currency: account.currency,
    description: movement.description,
    account: account.name,
    ...(to && {
      to_account: to.name,
      to_amount: toDecimal(movement.to_amount ?? 0n, to.currency),
      to_currency: to.currency,
    }),
  };
}

export function ownCalendarDate({ profile }: Ledger, date: IsoDate): { calendar_date?: string } {
  return profile.calendar === 'gregorian' ? {} : { calendar_date: writeDate(date, profile.calendar) };
}

export function viewTransaction(ledger: Ledger, row: Row): TransactionView {
  return {
    id: row.id,
    date: row.date,
    ...ownCalendarDate(ledger, row.date),
    ...viewMovement(ledger, row),
    ...(row.split_id ? { split_id: row.split_id } : {}),
  };
}
