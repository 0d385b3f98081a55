import type { ReactNode } from 'react';
import { AuthMessages } from '@/app/_auth/auth-messages';
import { PasswordField } from '@/app/_auth/fields';
import { SealedNotice } from '@/app/_auth/sealed-notice';
import { Row } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { DialogButton } from '@/app/_ui/dialog';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/tone';
import { titled } from '@/app/_ui/viewer';
import { credentialsOf } from '@/lib/auth/credentials';
import { requireSession } from '@/lib/auth/current-user';
import { hasIdentity } from '@/lib/auth/identities';
import { MIN_PASSWORD_LENGTH } from '@/lib/auth/password';
import { identityProvider } from '@/lib/auth/single-sign-on';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { changePasswordAction, connectProvider, disconnectProvider } from './actions';
import { SessionsCard } from './sessions-card';
import { TwoFactorCard } from './two-factor-card';

export const generateMetadata = titled((t) => t('auth.security.title'));

interface CardProps {
  user: Profile;
  hasPassword: boolean;
}

function PasswordCard({ user, hasPassword }: CardProps): ReactNode {
  const t = translator(user);
  return (
    <Card title={t('auth.fields.password')} description={t('auth.security.passwordText')}>
      <Form
        action={changePasswordAction}
        submit={t(hasPassword ? 'auth.security.changePassword' : 'auth.security.setPassword')}
        resetOnDone
      >
        {/* Tells a password manager which entry to update. */}
        <input hidden readOnly autoComplete="username" value={user.email} />
        {hasPassword && <PasswordField label={t('auth.security.currentPassword')} />}
        <PasswordField
          label={t('auth.security.newPassword')}
          hint={t('auth.fields.passwordHint', { length: MIN_PASSWORD_LENGTH })}
          name="new_password"
          autoComplete="new-password"
        />
      </Form>
    </Card>
  );
}

async function ProviderCard({ user, hasPassword }: CardProps): Promise<ReactNode> {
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

export default async function SecurityPage(props: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const [session, { notice, error }] = await Promise.all([requireSession(), props.searchParams]);
  const { user } = session;
  const t = translator(user);
  const { password_hash, sealed_totp_secret, recovery_code_hashes } = await credentialsOf(user.id, t);
  const hasPassword = password_hash !== null;
  return (
    <AuthMessages>
      <SealedNotice sealed={notice} />
      {Boolean(error) && <Notice tone="danger">{t('auth.sso.failed')}</Notice>}
      <PasswordCard user={user} hasPassword={hasPassword} />
      <TwoFactorCard
        enabled={sealed_totp_secret !== null}
        codesLeft={recovery_code_hashes.length}
        hasPassword={hasPassword}
      />
      <ProviderCard user={user} hasPassword={hasPassword} />
      <SessionsCard session={session} />
    </AuthMessages>
  );
}
