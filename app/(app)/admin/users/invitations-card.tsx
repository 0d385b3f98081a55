import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { Card } from '@/app/_ui/card';
import { List, ListRow } from '@/app/_ui/list';
import { listInvitations } from '@/lib/auth/invitations';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { dayOf } from '../../_parts/day-of';
import { withdrawInvitationAction } from './actions';

export async function InvitationsCard({ admin }: { admin: Profile }): Promise<ReactNode> {
  const t = translator(admin);
  const invitations = await listInvitations();
  if (invitations.length === 0) return null;
  return (
    <Card title={t('auth.admin.invitations')}>
      <List label={t('auth.admin.invitations')}>
        {invitations.map(({ id, note, expires_at }) => (
          <ListRow
            key={id}
            title={note ? <span translate="no">{note}</span> : t('auth.signUp.invitation')}
            detail={t('auth.tokens.expires', { date: dayOf(expires_at, admin) })}
            actions={
              <ActionButton small action={withdrawInvitationAction} input={id}>
                {t('auth.admin.withdraw')}
              </ActionButton>
            }
          />
        ))}
      </List>
    </Card>
  );
}
