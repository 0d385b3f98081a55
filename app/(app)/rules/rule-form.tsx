import type { ReactNode } from 'react';
import { CheckField, Field, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import type { Ledger } from '@/lib/ledger/ledger';
import { categoryOptions } from '../_parts/category-options';
import { saveRuleAction } from './actions';

export function RuleForm({ ledger }: { ledger: Ledger }): ReactNode {
  const { t } = ledger;
  const { expense, income } = categoryOptions(ledger);
  return (
    <Form action={saveRuleAction} submit={t('shell.fields.save')}>
      <Field name="text" label={t('screens.rules.text')} dir="auto" autoComplete="off" required data-autofocus />
      <SelectField name="category" label={t('shell.fields.category')} options={[...expense, ...income]} required>
        <option value="">{t('screens.choose')}</option>
      </SelectField>
      <CheckField name="apply_to_past" label={t('screens.rules.alsoPast')} hint={t('screens.rules.pastHint')} />
    </Form>
  );
}
