import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { Muted, Row, Stack } from '@/app/_ui/arrange';
import { DialogButton } from '@/app/_ui/dialog';
import { ListRow } from '@/app/_ui/list';
import { Badge } from '@/app/_ui/tone';
import type { Member } from '@/lib/auth/members';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { dayOf } from '../../_parts/day-of';
import { changeMemberAction } from './actions';

export function MemberRow({ member, admin }: { member: Member; admin: Profile }): ReactNode {
  const t = translator(admin);
  const { id, name, email, role, suspended, twoFactor, created_at } = member;
  const changes = [role === 'admin' ? 'demote' : 'promote', suspended ? 'restore' : 'suspend'] as const;
  const manage = (
    <DialogButton small title={<bdi>{name}</bdi>} trigger={t('auth.admin.manage')}>
      <Stack>
        <Muted>{t('auth.admin.joined', { date: dayOf(created_at, admin) })}</Muted>
        <p>{t('auth.admin.manageText')}</p>
        <Row justify="end">
          {changes.map((change) => (
            <ActionButton
              key={change}
              variant={change === 'suspend' ? 'danger' : 'secondary'}
              action={changeMemberAction}
              input={{ id, change }}
            >
              {t(`auth.admin.change.${change}`)}
            </ActionButton>
          ))}
        </Row>
      </Stack>
    </DialogButton>
  );
  return (
    <ListRow
      title={<span translate="no">{name}</span>}
      detail={
        <bdi dir="ltr" translate="no">
          {email}
        </bdi>
      }
      actions={id === admin.id ? <Muted>{t('auth.admin.you')}</Muted> : manage}
    >
      {(role === 'admin' || suspended || twoFactor) && (
        <Row>
          {role === 'admin' && <Badge tone="accent">{t('auth.admin.admin')}</Badge>}
          {suspended && <Badge tone="danger">{t('auth.admin.suspended')}</Badge>}
          {twoFactor && <Badge>{t('auth.twoFactor.title')}</Badge>}
        </Row>
      )}
    </ListRow>
  );
}
