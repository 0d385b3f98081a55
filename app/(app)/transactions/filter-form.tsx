import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl/react';
import type { ActionResult } from '@/app/_ui/action-result';
import { Columns } from '@/app/_ui/arrange';
import { ChipsField } from '@/app/_ui/chip';
import { DateField } from '@/app/_ui/date-field';
import { AmountField, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { useKit } from '@/app/_ui/kit-context';
import { byName } from '@/app/_ui/options';
import { currencyName } from '@/lib/money/format-money';
import { useChoices } from '../_transactions/choices-context';
import { useTypeOptions } from '../_transactions/use-type-options';
import { checkFiltersAction } from './actions';
import type { Filters, Sort } from './filters';

const OTHER_SORTS: Sort[] = ['date_asc', 'amount_desc', 'amount_asc'];

export function FilterForm({ filters, onApply }: { filters: Filters; onApply: (filters: Filters) => void }): ReactNode {
  const t = useTranslations('shell');
  const { voice } = useKit();
  const { accounts, categories } = useChoices();
  const typeOptions = useTypeOptions();
  const currencies = [...new Set([...accounts.map(({ currency }) => currency), filters.currency ?? []].flat())];

  function check(form: FormData): Promise<ActionResult<Filters>> {
    const { search, period, account, currency } = filters;
    const dated = form.get('date_from') || form.get('date_to');
    const several = { type: form.getAll('type'), category: form.getAll('category') };
    return checkFiltersAction({
      search,
      account,
      currency,
      ...(!dated && { period }),
      ...Object.fromEntries(form),
      ...several,
    });
  }

  return (
    <Form action={check} submit={t('filters.apply')} onDone={({ data }) => data && onApply(data)}>
      <Columns>
        <DateField label={t('filters.from')} name="date_from" defaultValue={filters.date_from} />
        <DateField label={t('filters.to')} name="date_to" defaultValue={filters.date_to} />
      </Columns>
      <ChipsField label={t('fields.type')} name="type" options={typeOptions} defaultValue={filters.type ?? []} />
      <ChipsField
        label={t('fields.category')}
        name="category"
        options={[...categories, { name: t('fields.noCategory') }].map(byName)}
        defaultValue={filters.category ?? []}
      />
      <Columns>
        <AmountField label={t('filters.min')} name="min_amount" defaultValue={filters.min_amount} />
        <AmountField label={t('filters.max')} name="max_amount" defaultValue={filters.max_amount} />
      </Columns>
      <Columns>
        {accounts.length > 1 && (
          <SelectField
            label={t('fields.account')}
            name="account"
            defaultValue={filters.account}
            options={accounts.map(byName)}
          >
            <option value="">{t('filters.any')}</option>
          </SelectField>
        )}
        {currencies.length > 1 && (
          <SelectField
            label={t('fields.currency')}
            name="currency"
            defaultValue={filters.currency}
            options={currencies.map((value) => ({ value, label: currencyName(value, voice) }))}
          >
            <option value="">{t('filters.any')}</option>
          </SelectField>
        )}
        <SelectField
          label={t('filters.sort')}
          name="sort"
          defaultValue={filters.sort}
          options={OTHER_SORTS.map((value) => ({ value, label: t(`filters.sorts.${value}`) }))}
        >
          <option value="">{t('filters.sorts.date_desc')}</option>
        </SelectField>
      </Columns>
    </Form>
  );
}
