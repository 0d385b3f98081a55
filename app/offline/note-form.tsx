import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import type { DeviceOwner } from '@/app/_pwa/device-owner';
import { noteExpense } from '@/app/_pwa/note-expense';
import { newNoteKey } from '@/app/_pwa/notes';
import type { ActionResult } from '@/app/_ui/action-result';
import { Columns } from '@/app/_ui/arrange';
import { DateField } from '@/app/_ui/date-field';
import { AmountField, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { useKit } from '@/app/_ui/kit-context';
import { byId } from '@/app/_ui/options';
import { DescriptionField } from '@/app/(app)/_transactions/description-field';
import { currencySymbol } from '@/lib/money/format-money';

export function NoteForm({ owner }: { owner: DeviceOwner }): ReactNode {
  const t = useTranslations();
  const { voice, today } = useKit();
  const [accountId, setAccountId] = useState<string>();
  const account = owner.accounts.find(({ id }) => String(id) === accountId) ?? owner.accounts[0];
  // Each note gets a fresh form, with today's date again.
  const [key, setKey] = useState(newNoteKey);
  if (!account) return null;

  function startOver(): void {
    setKey(newNoteKey());
    setAccountId(undefined);
  }

  const note = async (form: FormData): Promise<ActionResult> =>
    noteExpense(form, { key, userId: owner.userId, account, categoryId: Number(form.get('category')) || undefined }, t);

  return (
    <Form key={key} action={note} submit={t('shell.fields.save')} onDone={startOver}>
      <AmountField
        label={t('shell.fields.amount')}
        name="amount"
        required
        unit={currencySymbol(account.currency, voice)}
      />
      <DescriptionField />
      <Columns>
        <SelectField label={t('shell.fields.category')} name="category" options={owner.categories.map(byId)}>
          <option value="">{t('shell.fields.noCategory')}</option>
        </SelectField>
        <DateField label={t('shell.fields.date')} name="date" required defaultValue={today} />
      </Columns>
      {owner.accounts.length > 1 && (
        <SelectField
          label={t('shell.fields.account')}
          options={owner.accounts.map(byId)}
          onChange={(event) => setAccountId(event.target.value)}
        />
      )}
    </Form>
  );
}
