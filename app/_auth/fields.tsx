'use client';

import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Button } from '@/app/_ui/button';
import { Field, type FieldProps } from '@/app/_ui/field';

const VERBATIM = { dir: 'ltr', required: true, autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function EmailField(): ReactNode {
  const t = useTranslations('auth.fields');
  return <Field {...VERBATIM} label={t('email')} name="email" type="email" autoComplete="username" />;
}

export function PasswordField(field: Partial<FieldProps>): ReactNode {
  const t = useTranslations('auth.fields');
  const [shown, setShown] = useState(false);
  return (
    <Field
      {...VERBATIM}
      label={t('password')}
      name="password"
      type={shown ? 'text' : 'password'}
      autoComplete="current-password"
      end={
        <Button variant="ghost" label={t('show')} aria-pressed={shown} onClick={() => setShown(!shown)}>
          {shown ? <EyeOff /> : <Eye />}
        </Button>
      }
      {...field}
    />
  );
}

/** Takes an authenticator's digits or a recovery code, unless told otherwise. */
export function CodeField(field: Partial<FieldProps>): ReactNode {
  const t = useTranslations('auth.fields');
  return (
    <Field {...VERBATIM} label={t('code')} hint={t('codeHint')} name="code" autoComplete="one-time-code" {...field} />
  );
}
