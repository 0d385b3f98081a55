import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { SecretMaker } from '@/app/_auth/secret-maker';
import { Field, SelectField } from '@/app/_ui/field';
import { SegmentedField } from '@/app/_ui/segmented';
import { newTokenSchema } from '@/lib/auth/tokens';
import type { Translator } from '@/lib/i18n/translator';
import { createTokenAction } from './actions';

export function NewToken({ t }: { t: Translator }): ReactNode {
  const scopes = newTokenSchema.shape.scope.options.map((value) => ({ value, label: t(`auth.tokens.${value}`) }));
  const lives = [7, 30, 90, 365].map((days) => ({ value: String(days), label: t('auth.tokens.afterDays', { days }) }));
  return (
    <SecretMaker
      title={t('auth.tokens.new')}
      icon={<Plus />}
      action={createTokenAction}
      submit={t('auth.tokens.create')}
      advice={t('auth.tokens.advice')}
    >
      <Field
        label={t('auth.fields.name')}
        hint={t('auth.tokens.nameHint')}
        name="name"
        dir="auto"
        required
        maxLength={100}
        autoComplete="off"
        data-autofocus
      />
      <SegmentedField label={t('auth.tokens.scope')} name="scope" options={scopes} defaultValue="read" />
      <SelectField
        label={t('auth.tokens.expiry')}
        name="expires_in_days"
        options={[...lives, { value: '', label: t('auth.tokens.never') }]}
        defaultValue="90"
      />
    </SecretMaker>
  );
}
