import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl/react';
import type { ActionResult } from '@/app/_ui/action-result';
import { Columns, Muted } from '@/app/_ui/arrange';
import { DateField } from '@/app/_ui/date-field';
import { SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { byName } from '@/app/_ui/options';
import { editSelectionAction } from '../_transactions/actions';
import { useChoices } from '../_transactions/choices-context';
import { DescriptionField } from '../_transactions/description-field';
import { useTypeOptions } from '../_transactions/use-type-options';

/** Here an empty field means "leave it", so clearing the category needs a value of its own. No name is blank. */
const NO_CATEGORY = ' ';

export function SelectionForm({ ids, onDone }: { ids: number[]; onDone: () => void }): ReactNode {
  const t = useTranslations('shell');
  const { accounts, categories } = useChoices();
  const types = useTypeOptions().filter(({ value }) => value !== 'transfer');
  const unchanged = <option value="">{t('transactions.select.unchanged')}</option>;

  function save(form: FormData): Promise<ActionResult> {
    return editSelectionAction({ ...Object.fromEntries([...form].filter(([, value]) => value !== '')), ids });
  }

  return (
    <Form action={save} submit={t('fields.save')} onDone={onDone}>
      <Muted>{t('transactions.select.hint')}</Muted>
      <Columns>
        <SelectField
          label={t('fields.category')}
          name="category"
          options={[...categories.map(byName), { value: NO_CATEGORY, label: t('fields.noCategory') }]}
        >
          {unchanged}
        </SelectField>
        <SelectField label={t('fields.type')} name="type" options={types}>
          {unchanged}
        </SelectField>
      </Columns>
      <Columns>
        <SelectField
          label={t('fields.account')}
          name="account"
          options={accounts.filter(({ archived }) => !archived).map(byName)}
        >
          {unchanged}
        </SelectField>
        <DateField label={t('fields.date')} name="date" />
      </Columns>
      <DescriptionField />
    </Form>
  );
}
