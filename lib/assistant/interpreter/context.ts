import type { CategoryKind } from '@/db/tables/ledger';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Rhythm } from '@/lib/calendar/periods';
import type { Voice } from '@/lib/i18n/locales';
import type { Currency } from '@/lib/money/currencies';

export interface Account {
  id: number;
  name: string;
  currency: Currency;
  archived: boolean;
}

export interface Category {
  id: number;
  name: string;
  kind: CategoryKind;
  starter: string | null;
}

/** What the interpreter knows of the user. An open ledger is one. */
export interface InterpreterContext {
  profile: Voice & Rhythm & { id: string; currency: Currency };
  accounts: readonly Account[];
  categories: readonly Category[];
  today: IsoDate;
}
