import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl/react';
import { Field } from '@/app/_ui/field';

export function DescriptionField({ defaultValue }: { defaultValue?: string }): ReactNode {
  const label = useTranslations('shell.fields')('description');
  return <Field name="description" dir="auto" maxLength={500} autoComplete="off" {...{ label, defaultValue }} />;
}
