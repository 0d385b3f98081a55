import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { Muted, Row } from '@/app/_ui/arrange';
import { ButtonLink } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { Facts } from '@/app/_ui/facts';
import { PageFrame } from '@/app/_ui/page-frame';
import { titled } from '@/app/_ui/viewer';
import { listTokenApprovals } from '@/lib/api/token-approvals';
import { requireUser } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { ChangedRows } from '../_rows/changed-rows';
import { rowWords } from '../_rows/row-words';
import { decideAction } from './actions';

export const generateMetadata = titled((t) => t('shell.nav.approvals'));

export default async function ApprovalsPage(): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const approvals = await listTokenApprovals(user.id);
  return (
    <PageFrame narrow title={t('shell.nav.approvals')} description={t('ledger.approvals.text')}>
      {approvals.length === 0 && (
        <Card>
          <EmptyState
            icon={<ShieldCheck />}
            title={t('ledger.approvals.none')}
            text={t(`ledger.approvals.mode.${user.write_mode}`)}
          >
            <ButtonLink href="/settings">{t('shell.nav.settings')}</ButtonLink>
          </EmptyState>
        </Card>
      )}
      {approvals.map(({ id, source, token_name, preview: { operation, rows, row_count } }) => (
        <Card
          key={id}
          title={t(`ledger.operations.${operation}`, { count: row_count })}
          description={
            <Facts>
              {t(`shell.activity.sources.${source}`)}
              {token_name}
            </Facts>
          }
        >
          <ChangedRows rows={rows} words={rowWords(user.locale)} namesEffects />
          {row_count > rows.length && <Muted>{t('shell.activity.more', { count: row_count - rows.length })}</Muted>}
          <Row justify="end">
            <ActionButton action={decideAction} input={{ id, decision: 'decline' }}>
              {t('ledger.approvals.decline')}
            </ActionButton>
            <ActionButton variant="primary" action={decideAction} input={{ id, decision: 'approve' }}>
              {t('ledger.approvals.approve')}
            </ActionButton>
          </Row>
        </Card>
      ))}
    </PageFrame>
  );
}
