import type { ReactNode } from 'react';
import { currencyOptions } from '@/app/_ui/currency-options';
import { DateField } from '@/app/_ui/date-field';
import { AmountField, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import type { Ledger } from '@/lib/ledger/ledger';
import { shareMinorUnit } from '@/lib/money/currencies';
import { setRateAction } from './actions';

export function RateForm({ ledger, missing }: { ledger: Ledger; missing: string[] }): ReactNode {
  const { t, today, profile, accounts } = ledger;
  const likely = [...missing, ...accounts.map(({ currency }) => currency), 'USD', 'EUR'];
  const foreign = likely.find((currency) => !shareMinorUnit(currency, profile.currency));
  const options = currencyOptions(profile);
  return (
    <Form action={setRateAction} submit={t('shell.fields.save')}>
      <SelectField name="currency" label={t('screens.rates.one')} options={options} defaultValue={foreign} />
      <AmountField name="rate" label={t('screens.rates.worth')} required data-autofocus />
      <SelectField name="to_currency" label={t('screens.rates.in')} options={options} defaultValue={profile.currency} />
      <DateField name="date" label={t('shell.fields.date')} defaultValue={today} required />
    </Form>
  );
}
