import type { ReactNode } from 'react';
import { Card } from '@/app/_ui/card';
import { SeeAll } from '../_home/see-all';
import { UpcomingList } from '../recurring/recurring-rows';
import { readCards } from './read-cards';

const SHOWN = 4;

export async function UpcomingCard(): Promise<ReactNode> {
  const { ledger, upcoming } = await readCards();
  if (upcoming.length === 0) return null;
  return (
    <Card title={ledger.t('screens.recurring.upcoming')} action={<SeeAll href="/recurring" t={ledger.t} />}>
      <UpcomingList ledger={ledger} upcoming={upcoming.slice(0, SHOWN)} />
    </Card>
  );
}
