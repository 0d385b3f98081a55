import { rowsLink } from '@/app/_ui/query';
import type { Group } from '@/lib/ledger/reports/figures';
import type { Series, Summary } from '@/lib/ledger/reports/summarize-transactions';

export type Measure = 'spending' | 'income';

/** What there is to draw. Spending that refunds cancelled out is still an answer, so it is the last resort. */
export function measuresIn(series: Series): Measure[] {
  const drawn = (['spending', 'income'] as const).filter((measure) =>
    series.groups.some((group) => Number(group[measure]) || Number(group[`previous_${measure}`])),
  );
  return drawn.length > 0 ? drawn : ['spending'];
}

/** Exactly the rows that a group's figures for these measures add up. */
export function groupLink(summary: Summary, { currency }: Series, group: Group, measures: readonly Measure[]): string {
  const { filter } = summary;
  return rowsLink({
    ...filter,
    type: filter.type?.filter((type) => measures.includes(type === 'income' ? 'income' : 'spending')),
    category: group.category_id ?? filter.category,
    account: group.account_id ?? filter.account,
    date_from: group.date_from ?? filter.date_from,
    date_to: group.date_to ?? filter.date_to,
    // An amount filter is written in the filter's own currency, which may be this one's rial or toman twin.
    currency:
      filter.currency ?? (summary.series.length > 1 && !filter.min_amount && !filter.max_amount ? currency : undefined),
  });
}
