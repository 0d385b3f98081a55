import { groupBy } from '@/lib/lists/group-by';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, divideRounded, toDecimal } from '@/lib/money/decimal';
import type { Ledger } from '../ledger';
import { UNCATEGORISED } from '../transactions/filter';
import type { Cell } from '../transactions/sum-rows';
import { flowOf } from '../transactions/totals';
import type { TimeBucket } from './time-buckets';

export interface Figures {
  /** Net of refunds. */
  spending: Decimal;
  income: Decimal;
  count: number;
  previous_spending?: Decimal;
  previous_income?: Decimal;
  spending_change?: Decimal;
  /** Null when nothing was spent before. */
  spending_change_percent?: number | null;
}

export interface Group extends Figures, Partial<Omit<TimeBucket, 'label'>> {
  label: string;
  /** 0 for rows with no category, in filters too. */
  category_id?: number;
  account_id?: number;
  /** With `by_category`, for a day, week or month. */
  categories?: Group[];
}

/** A cell of the period asked for, or of the one that it is compared with. */
export type Sided = Cell & { previous: boolean };

export function figuresOf(cells: Sided[], currency: Currency, compare: boolean): Figures {
  const now = flowOf(cells.filter((cell) => !cell.previous));
  const figures = {
    spending: toDecimal(now.spending, currency),
    income: toDecimal(now.income, currency),
    count: now.count,
  };
  if (!compare) return figures;
  const before = flowOf(cells.filter((cell) => cell.previous));
  const change = now.spending - before.spending;
  return {
    ...figures,
    previous_spending: toDecimal(before.spending, currency),
    previous_income: toDecimal(before.income, currency),
    spending_change: toDecimal(change, currency),
    spending_change_percent: before.spending > 0n ? Number(divideRounded(change * 100n, before.spending)) : null,
  };
}

/** The largest spending first, then the largest income. */
export function ranked(
  ledger: Ledger,
  cells: Sided[],
  key: 'category_id' | 'account_id',
  figures: (cells: Sided[]) => Figures,
): Group[] {
  const labelOf = (id: number): string => {
    if (key === 'account_id') return ledger.account(id).name;
    return id === UNCATEGORISED ? ledger.t('ledger.starters.uncategorised') : ledger.category(id).name;
  };
  return [...groupBy(cells, (cell) => cell[key])]
    .map(([id, own]) => ({ id, own, ...flowOf(own.filter((cell) => !cell.previous)) }))
    .sort(
      (one, other) => Number(other.spending - one.spending) || Number(other.income - one.income) || one.id - other.id,
    )
    .map(({ id, own }) => ({ label: labelOf(id), [key]: id, ...figures(own) }));
}
