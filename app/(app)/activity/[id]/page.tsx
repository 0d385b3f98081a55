import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { getChange } from '@/lib/ledger/changes/list-changes';
import { readLedger } from '@/lib/ledger/session';
import { refusedAsMissing } from '../../_parts/refusals';
import { ChangeCard } from '../change-card';

export const generateMetadata = titled((t) => t('shell.nav.activity'));

export default async function ChangePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const { id } = await params;
  const { data } = await readLedger(user.id, (ledger) => getChange(ledger, { change_id: id })).catch(refusedAsMissing);
  return (
    <PageFrame
      narrow
      title={t('shell.nav.activity')}
      actions={<ButtonLink href="/activity">{t('shell.activity.all')}</ButtonLink>}
    >
      <ChangeCard change={data} user={user} />
    </PageFrame>
  );
}
