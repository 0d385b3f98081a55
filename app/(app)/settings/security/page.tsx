import type { ReactNode } from 'react';
import { AuthMessages } from '@/app/_auth/auth-messages';
import { SealedNotice } from '@/app/_auth/sealed-notice';
import type { PageWithQuery } from '@/app/_ui/query';
import { Notice } from '@/app/_ui/tone';
import { titled } from '@/app/_ui/viewer';
import { credentialsOf } from '@/lib/auth/credentials';
import { requireSession } from '@/lib/auth/current-user';
import { translator } from '@/lib/i18n/translator';
import { PasswordCard } from './password-card';
import { ProviderCard } from './provider-card';
import { SessionsCard } from './sessions-card';
import { TwoFactorCard } from './two-factor-card';

export const generateMetadata = titled((t) => t('auth.security.title'));

export default async function SecurityPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  const [session, { notice, error }] = await Promise.all([requireSession(), searchParams]);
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
