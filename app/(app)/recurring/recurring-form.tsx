'use client';

import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { ActionButton } from '@/app/_ui/action-button';
import type { ActionResult } from '@/app/_ui/action-result';
import { Columns } from '@/app/_ui/arrange';
import { DateField } from '@/app/_ui/date-field';
import { AmountField, CheckField, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { useKit } from '@/app/_ui/kit-context';
import { byName } from '@/app/_ui/options';
import { SegmentedField } from '@/app/_ui/segmented';
import { addDays } from '@/lib/calendar/iso-date';
import type { Messages } from '@/lib/i18n/translator';
import type { RecurringView } from '@/lib/ledger/recurring/list-recurring';
import { currencySymbol, formatDecimal } from '@/lib/money/format-money';
import { useChoices } from '../_transactions/choices-context';
import { DescriptionField } from '../_transactions/description-field';
import { TransferFields } from '../_transactions/transfer-fields';
import { useAccount } from '../_transactions/use-account';
import { saveRecurringAction, stopRecurringAction } from './actions';
import { LAST_DAY, settleSchedule } from './settle-schedule';

interface RecurringFormProps {
  words: Messages['screens']['recurring']['form'];
  item?: RecurringView;
}

const TYPES = ['expense', 'income', 'transfer'] as const;
const FREQUENCIES = ['weekly', 'monthly', 'yearly'] as const;

export function RecurringForm({ words, item }: RecurringFormProps): ReactNode {
  const t = useTranslations('shell.fields');
  const { voice } = useKit();
  const save = (form: FormData): Promise<ActionResult> =>
    saveRecurringAction(settleSchedule(form, item?.calendar ?? voice.calendar, item));
  const stop = item && (
    <ActionButton variant="danger" action={stopRecurringAction} input={item.id}>
      {words.stop}
    </ActionButton>
  );
  return (
    <Form action={save} submit={t('save')} secondary={stop}>
      {item && <input type="hidden" name="id" value={item.id} />}
      <MovementFields item={item} />
      <ScheduleFields words={words} item={item} />
    </Form>
  );
}

function MovementFields({ item }: { item?: RecurringView }): ReactNode {
  const t = useTranslations('shell.fields');
  const { voice, labels } = useKit();
  const { account, accounts, field: accountField } = useAccount(item);
  const [type, setType] = useState(TYPES.find((name) => name === item?.type) ?? 'expense');
  const categories = useChoices()
    .categories.filter(({ kind }) => kind === type)
    .map(byName);

  return (
    <>
      <SegmentedField
        name="type"
        label={t('type')}
        hideLabel
        options={TYPES.map((value) => ({ value, label: labels.types[value] }))}
        defaultValue={type}
        onChange={setType}
      />
      <Columns>
        <AmountField
          name="amount"
          label={t('amount')}
          unit={currencySymbol(account.currency, voice)}
          defaultValue={item && formatDecimal(item.amount, voice)}
          required
          data-autofocus={!item || undefined}
        />
        <DescriptionField defaultValue={item?.description} />
      </Columns>
      <Columns>
        <SelectField label={t(type === 'transfer' ? 'fromAccount' : 'account')} {...accountField} />
        {type === 'transfer' ? (
          <TransferFields from={account} accounts={accounts} row={item} />
        ) : (
          <SelectField
            key={type}
            name="category"
            label={t('category')}
            options={[{ value: '', label: t('noCategory') }, ...categories]}
            defaultValue={item?.category ?? ''}
          />
        )}
      </Columns>
    </>
  );
}

function ScheduleFields({ words, item }: RecurringFormProps): ReactNode {
  const { today } = useKit();
  const [frequency, setFrequency] = useState(item?.frequency ?? 'monthly');
  return (
    <>
      <SegmentedField
        name="frequency"
        label={words.repeats}
        options={FREQUENCIES.map((value) => ({ value, label: words[value] }))}
        defaultValue={frequency}
        onChange={setFrequency}
      />
      <Columns wide>
        <DateField
          name="next_date"
          label={words.nextDate}
          defaultValue={item ? (item.next_date ?? undefined) : addDays(today, 1)}
          required={item?.next_date !== null}
        />
        <DateField name="end_date" label={words.endDate} defaultValue={item?.end_date ?? undefined} />
      </Columns>
      {frequency !== 'weekly' && (
        <CheckField name="day" value={LAST_DAY} label={words.lastDay} defaultChecked={item?.day === LAST_DAY} />
      )}
    </>
  );
}
