import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SealedNotice } from '@/app/_auth/sealed-notice';
import { currencyOptions } from '@/app/_ui/currency-options';
import type { PageWithQuery } from '@/app/_ui/query';
import { titled, viewer } from '@/app/_ui/viewer';
import { database } from '@/db/database';
import { admission } from '@/lib/auth/admission';
import { currentUser } from '@/lib/auth/current-user';
import { guessCurrency } from '@/lib/auth/guess-currency';
import { MIN_PASSWORD_LENGTH } from '@/lib/auth/password';
import { identityProvider } from '@/lib/auth/single-sign-on';
import { EntranceCard } from '../_parts/entrance-card';
import { SignUpForm } from './sign-up-form';

export const generateMetadata = titled((t) => t('auth.signUp.title'));

export default async function SignUpPage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  if (await currentUser()) redirect('/');
  const [{ invitation, notice }, { t, voice }] = await Promise.all([searchParams, viewer()]);
  const { first, needs } = await admission(await database(), await headers());
  return (
    <EntranceCard
      title={t('auth.signUp.title')}
      description={first ? t('auth.signUp.first') : undefined}
      other={
        first ? undefined : { question: t('auth.signUp.haveAccount'), href: '/sign-in', label: t('auth.signIn.title') }
      }
    >
      <SealedNotice sealed={notice} />
      <SignUpForm
        needs={needs}
        invitation={typeof invitation === 'string' ? invitation : undefined}
        currencies={currencyOptions(voice)}
        firstGuess={guessCurrency('', [voice.locale])}
        passwordHint={t('auth.fields.passwordHint', { length: MIN_PASSWORD_LENGTH })}
        provider={identityProvider()?.name}
      />
    </EntranceCard>
  );
}
