'use client';

import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { CodeField, EmailField, PasswordField } from '@/app/_auth/fields';
import { Form, SubmitButton } from '@/app/_ui/form';
import { signInAction, signInWithProvider } from '../actions';

export function SignInForm({ next, provider }: { next: string; provider?: string }): ReactNode {
  const t = useTranslations('auth');
  const [needsCode, setNeedsCode] = useState(false);
  return (
    <>
      <Form action={signInAction} onDone={() => setNeedsCode(true)}>
        <input type="hidden" name="next" value={next} />
        <EmailField />
        <PasswordField />
        {needsCode && <CodeField autoFocus />}
        <SubmitButton wide>{t('signIn.submit')}</SubmitButton>
      </Form>
      {provider && (
        <Form action={signInWithProvider}>
          <input type="hidden" name="next" value={next} />
          <SubmitButton wide variant="secondary">
            {t('sso.continue', { provider })}
          </SubmitButton>
        </Form>
      )}
    </>
  );
}
