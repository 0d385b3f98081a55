import type { DateRange } from '@/lib/calendar/iso-date';
import type { Decimal } from '@/lib/money/decimal';

export interface Series {
  label: string;
  color: string;
}

export interface TimeMark extends DateRange {
  href: string;
  /** One for each series. */
  amounts: readonly Decimal[];
}

export const COLORS = {
  income: 'var(--color-series-1)',
  spending: 'var(--color-series-2)',
  balance: 'var(--color-series-1)',
  previous_spending: 'var(--color-control)',
  previous_income: 'var(--color-control)',
} as const;
