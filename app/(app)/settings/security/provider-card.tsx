import type { ReactNode } from 'react';
import { PasswordField } from '@/app/_auth/fields';
import { Row } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { DialogButton } from '@/app/_ui/dialog';
import { Form } from '@/app/_ui/form';
import { hasIdentity } from '@/lib/auth/identities';
import { identityProvider } from '@/lib/auth/single-sign-on';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { connectProvider, disconnectProvider } from './actions';

export async function ProviderCard({ user, hasPassword }: { user: Profile; hasPassword: boolean }): Promise<ReactNode> {
  const provider = identityProvider();
  if (!provider) return null;
  const t = translator(user);
  const connected = await hasIdentity(user.id, provider.issuer);
  const label = t(connected ? 'auth.sso.disconnect' : 'auth.sso.connect');
  return (
    <Card
      title={t('auth.sso.title')}
      description={t(connected ? 'auth.sso.connected' : 'auth.sso.notConnected', { provider: provider.name })}
    >
      <Row justify="end">
        <DialogButton title={t('auth.sso.title')} trigger={label}>
          <Form action={connected ? disconnectProvider : connectProvider} submit={label}>
            {hasPassword && <PasswordField data-autofocus />}
          </Form>
        </DialogButton>
      </Row>
    </Card>
  );
}
