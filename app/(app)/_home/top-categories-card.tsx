import type { ReactNode } from 'react';
import { RankedBars } from '@/app/_charts/ranked-bars';
import { Card } from '@/app/_ui/card';
import { rowsLink } from '@/app/_ui/query';
import type { Home } from './read-home';
import { SeeAll } from './see-all';

const SHOWN = 5;

/** In the user's own currency, or else the first in which something was spent. */
export function TopCategoriesCard({ ledger: { t }, series }: Home): ReactNode {
  const spent = series.find(({ groups }) => groups.some(({ spending }) => Number(spending) > 0));
  if (!spent) return null;
  const { currency, spending: total, groups } = spent;
  const bars = groups
    .filter(({ spending }) => Number(spending))
    .map(({ label, spending, category_id }) => ({
      name: label,
      amount: spending,
      href: rowsLink({ period: 'this_month', category: category_id, type: ['expense', 'refund'], currency }),
    }));
  return (
    <Card title={t('shell.home.top')} action={<SeeAll href="/reports" t={t} />}>
      <RankedBars label={t('shell.home.top')} most={SHOWN} {...{ currency, total, bars }} />
    </Card>
  );
}
