import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { Muted, Row, Stack } from '@/app/_ui/arrange';
import { DialogButton } from '@/app/_ui/dialog';
import { Facts } from '@/app/_ui/facts';
import { ListRow } from '@/app/_ui/list';
import { Badge } from '@/app/_ui/tone';
import type { TokenRow } from '@/lib/auth/tokens';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { dayOf } from '../../_parts/day-of';
import { revokeTokenAction } from './actions';

export function TokenLine({ token, user }: { token: TokenRow; user: Profile }): ReactNode {
  const t = translator(user);
  const { id, name, scope, last_used_at, expires_at } = token;
  const expired = expires_at !== null && expires_at < new Date();
  return (
    <ListRow
      title={name}
      actions={
        <DialogButton small title={t('auth.tokens.revokeTitle')} trigger={t('auth.tokens.revoke')}>
          <Stack>
            <p>{t.rich('auth.tokens.revokeWarning', { name, own: (text) => <bdi>{text}</bdi> })}</p>
            <Row justify="end">
              <ActionButton variant="danger" action={revokeTokenAction} input={id}>
                {t('auth.tokens.revoke')}
              </ActionButton>
            </Row>
          </Stack>
        </DialogButton>
      }
    >
      <Row>
        <Badge tone={expired ? 'danger' : scope === 'write' ? 'warning' : 'neutral'}>
          {t(`auth.tokens.${expired ? 'expired' : scope}`)}
        </Badge>
        <Muted>
          <Facts>
            {last_used_at ? t('auth.security.lastUsed', { date: dayOf(last_used_at, user) }) : t('auth.tokens.unused')}
            {expires_at && !expired && t('auth.tokens.expires', { date: dayOf(expires_at, user) })}
          </Facts>
        </Muted>
      </Row>
    </ListRow>
  );
}
