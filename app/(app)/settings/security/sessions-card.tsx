import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { Row, Stack } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { IconTile } from '@/app/_ui/icon-tile';
import { List, ListRow } from '@/app/_ui/list';
import { deviceName } from '@/lib/auth/device-name';
import { listSessions, type Session } from '@/lib/auth/sessions';
import { translator } from '@/lib/i18n/translator';
import { dayOf } from '../../_parts/day-of';
import { endSessionAction, signOutEverywhere } from './actions';

export async function SessionsCard({ session: { id: current, user } }: { session: Session }): Promise<ReactNode> {
  const t = translator(user);
  const sessions = await listSessions(user.id);
  return (
    <Card title={t('auth.security.sessions')} description={t('auth.security.sessionsText')}>
      <Stack>
        <List label={t('auth.security.sessions')}>
          {sessions.map(({ id, user_agent, last_used_at }) => (
            <ListRow
              key={id}
              icon={<IconTile icon={MonitorSmartphone} />}
              title={
                deviceName(user_agent) ? (
                  <span translate="no">{deviceName(user_agent)}</span>
                ) : (
                  t('auth.security.unknownDevice')
                )
              }
              detail={
                id === current
                  ? t('auth.security.thisDevice')
                  : t('auth.security.lastUsed', { date: dayOf(last_used_at, user) })
              }
              actions={
                id !== current && (
                  <ActionButton small action={endSessionAction} input={id}>
                    {t('auth.security.endSession')}
                  </ActionButton>
                )
              }
            />
          ))}
        </List>
        <Row justify="end">
          <ActionButton action={signOutEverywhere} input={undefined}>
            {t('auth.security.signOutEverywhere')}
          </ActionButton>
        </Row>
      </Stack>
    </Card>
  );
}
