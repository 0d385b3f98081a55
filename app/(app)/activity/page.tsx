import { ChevronRight, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { PageFrame } from '@/app/_ui/page-frame';
import type { PageWithQuery } from '@/app/_ui/query';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { listChanges } from '@/lib/ledger/changes/list-changes';
import { readLedger } from '@/lib/ledger/session';
import { refusedAsMissing } from '../_parts/refusals';
import { ChangeCard } from './change-card';

export const generateMetadata = titled((t) => t('shell.nav.activity'));

export default async function ActivityPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const { before } = await searchParams;
  const { data } = await readLedger(user.id, (ledger) => listChanges(ledger, before ? { before } : {})).catch(
    refusedAsMissing,
  );
  return (
    <PageFrame narrow title={t('shell.nav.activity')} description={t('shell.activity.text')}>
      {data.changes.length === 0 && (
        <Card>
          <EmptyState icon={<History />} title={t('shell.activity.none')} text={t('shell.activity.noneText')} />
        </Card>
      )}
      {data.changes.map((change) => (
        <ChangeCard key={change.change_id} change={change} user={user} linked />
      ))}
      <Row justify={before ? 'between' : 'end'}>
        {before && <ButtonLink href="/activity">{t('shell.activity.latest')}</ButtonLink>}
        {data.next_before !== null && (
          <ButtonLink href={`/activity?before=${data.next_before}`} rel="next">
            {t('shell.activity.older')}
            <ChevronRight className="mirror" />
          </ButtonLink>
        )}
      </Row>
    </PageFrame>
  );
}
