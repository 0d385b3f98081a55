import type { ReactNode } from 'react';
import { Field } from '@/app/_ui/field';
import type { Translator } from '@/lib/i18n/translator';

export function NameField({ t, name }: { t: Translator; name?: string }): ReactNode {
  return (
    <Field
      name="name"
      label={t('screens.name')}
      defaultValue={name}
      dir="auto"
      autoComplete="off"
      required
      data-autofocus
    />
  );
}
