import type { ReactNode } from 'react';
import { Card } from '@/app/_ui/card';
import { UpcomingList } from '../recurring/recurring-rows';
import type { Home } from './read-home';
import { SeeAll } from './see-all';

const SHOWN = 4;

export function UpcomingCard({ ledger, upcoming }: Home): ReactNode {
  if (upcoming.length === 0) return null;
  return (
    <Card title={ledger.t('screens.recurring.upcoming')} action={<SeeAll href="/recurring" t={ledger.t} />}>
      <UpcomingList ledger={ledger} upcoming={upcoming.slice(0, SHOWN)} />
    </Card>
  );
}
