import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SealedNotice } from '@/app/_auth/sealed-notice';
import type { PageWithQuery } from '@/app/_ui/query';
import { Notice } from '@/app/_ui/tone';
import { titled, viewer } from '@/app/_ui/viewer';
import { database } from '@/db/database';
import { hasAccounts } from '@/lib/auth/admission';
import { currentUser } from '@/lib/auth/current-user';
import { identityProvider } from '@/lib/auth/single-sign-on';
import { ownPath } from '@/lib/http/origin';
import { EntranceCard } from '../_parts/entrance-card';
import { SignInForm } from './sign-in-form';

export const generateMetadata = titled((t) => t('auth.signIn.title'));

export default async function SignInPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  const { callbackUrl, notice, error } = await searchParams;
  const next = ownPath(callbackUrl, await headers());
  if (await currentUser()) redirect(error ? '/settings/security?error=provider' : next);
  if (!error && !notice && !(await hasAccounts(await database()))) redirect('/sign-up');
  const { t } = await viewer();
  return (
    <EntranceCard
      title={t('auth.signIn.title')}
      other={{ question: t('auth.signIn.newHere'), href: '/sign-up', label: t('auth.signUp.title') }}
    >
      <SealedNotice sealed={notice} />
      {Boolean(error) && (
        <Notice tone="danger">{t(error === 'CredentialsSignin' ? 'auth.signIn.wrong' : 'auth.sso.failed')}</Notice>
      )}
      <SignInForm next={next} provider={identityProvider()?.name} />
    </EntranceCard>
  );
}
