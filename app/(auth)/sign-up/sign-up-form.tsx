'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl/react';
import { CodeField, EmailField, PasswordField } from '@/app/_auth/fields';
import type { ActionResult } from '@/app/_ui/action-result';
import { CheckField, Field, type Option, SelectField } from '@/app/_ui/field';
import { Form, SubmitButton } from '@/app/_ui/form';
import { useKit } from '@/app/_ui/kit-context';
import type { Admission } from '@/lib/auth/admission';
import { guessCurrency } from '@/lib/auth/guess-currency';
import { signUpAction } from '../actions';

interface SignUpFormProps {
  needs: Admission['needs'];
  invitation?: string;
  currencies: Option[];
  /** The currency that the server chose, knowing only the language. */
  firstGuess: string;
  passwordHint: string;
  provider?: string;
}

const browserZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

function send(form: FormData): Promise<ActionResult> {
  form.set('time_zone', browserZone());
  return signUpAction(form);
}

export function SignUpForm({
  needs,
  invitation,
  currencies,
  firstGuess,
  passwordHint,
  provider,
}: SignUpFormProps): ReactNode {
  const t = useTranslations('auth');
  const { locale } = useKit().voice;
  const currency = useRef<HTMLSelectElement>(null);
  const guessed = useRef(firstGuess);

  useEffect(() => {
    // A currency that the user picked stands, even if they did so before this script ran.
    if (currency.current?.value !== guessed.current) return;
    const inThisLanguage = navigator.languages.filter((language) => language.startsWith(locale));
    guessed.current = guessCurrency(browserZone(), [...inThisLanguage, locale, ...navigator.languages]);
    currency.current.value = guessed.current;
  }, [locale]);

  return (
    <Form action={send}>
      {needs && (
        <CodeField
          name={needs}
          label={t(`signUp.${needs}`)}
          hint={invitation ? undefined : t(`signUp.${needs}Hint`)}
          defaultValue={invitation}
          autoComplete="off"
        />
      )}
      <Field label={t('fields.name')} name="name" autoComplete="name" required maxLength={100} />
      <EmailField />
      <PasswordField autoComplete="new-password" hint={passwordHint} />
      <SelectField
        ref={currency}
        label={t('signUp.currency')}
        name="currency"
        options={currencies}
        defaultValue={firstGuess}
      />
      <CheckField name="sample" label={t('signUp.sample')} hint={t('signUp.sampleHint')} />
      <SubmitButton wide>{t('signUp.submit')}</SubmitButton>
      {provider && (
        <SubmitButton wide variant="secondary" name="sso" value="true" formNoValidate>
          {t('sso.continue', { provider })}
        </SubmitButton>
      )}
    </Form>
  );
}
