'use client';

import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { noteExpense } from '@/app/_pwa/note-expense';
import { newNoteKey } from '@/app/_pwa/notes';
import { ActionButton } from '@/app/_ui/action-button';
import type { ActionResult } from '@/app/_ui/action-result';
import { Columns, Muted } from '@/app/_ui/arrange';
import { DateField } from '@/app/_ui/date-field';
import { AmountField, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { useKit } from '@/app/_ui/kit-context';
import { SegmentedField } from '@/app/_ui/segmented';
import type { TransactionType } from '@/db/tables/ledger';
import type { TransactionView } from '@/lib/ledger/transactions/view';
import { currencySymbol, formatDecimal } from '@/lib/money/format-money';
import { addTransactionAction, deleteSelectionAction, editTransactionAction } from './actions';
import { CategoryFields } from './category-fields';
import { useChoices } from './choices-context';
import { DescriptionField } from './description-field';
import { readForm } from './read-form';
import { TransferFields } from './transfer-fields';
import { useAccount } from './use-account';
import { useTypeOptions } from './use-type-options';

interface TransactionFormProps {
  /** The transaction to change. Without one, the form adds. */
  row?: TransactionView;
  /** Fixes the type. */
  only?: TransactionType;
  /** The name of the account to offer first. */
  account?: string;
}

export function TransactionForm({ row, only, account: suggested }: TransactionFormProps): ReactNode {
  const t = useTranslations();
  const { voice, today } = useKit();
  const { userId, categories } = useChoices();
  const typeOptions = useTypeOptions();
  const [type, setType] = useState<TransactionType>(row?.type ?? only ?? 'expense');
  const [amount, setAmount] = useState(row ? formatDecimal(row.amount, voice) : '');
  const { account, accounts, field: accountField } = useAccount(row, suggested);
  // Stays the same however often Save is pressed, since a lost answer may hide a stored row.
  const [key] = useState(newNoteKey);
  const kind = type === 'income' ? 'income' : 'expense';

  async function save(form: FormData): Promise<ActionResult> {
    const item = { ...readForm(form), type, account: String(account.id), currency: account.currency };
    if (row) return editTransactionAction({ ...item, id: row.id });
    if (navigator.onLine || type !== 'expense' || 'split' in item) return addTransactionAction(item, key);
    const categoryId = categories.find(({ name }) => name === form.get('category'))?.id;
    return noteExpense(form, { key, userId, account, categoryId }, t);
  }

  const remove = row && (
    <ActionButton variant="danger" action={deleteSelectionAction} input={{ ids: [row.id] }}>
      <Trash2 />
      {t('shell.fields.delete')}
    </ActionButton>
  );
  return (
    <Form action={save} submit={t('shell.fields.save')} secondary={remove}>
      {!only && (
        <SegmentedField
          label={t('shell.fields.type')}
          hideLabel
          name="type"
          options={typeOptions}
          defaultValue={type}
          onChange={setType}
        />
      )}
      {type !== 'expense' && type !== 'income' && <Muted>{t(`shell.transactions.about.${type}`)}</Muted>}
      <Columns>
        <AmountField
          label={t('shell.fields.amount')}
          name="amount"
          required
          data-autofocus={!row || undefined}
          // A phone's number pad has no minus.
          inputMode={type === 'adjustment' ? 'text' : 'decimal'}
          unit={currencySymbol(account.currency, voice)}
          value={amount}
          onChange={(event) => setAmount(event.target.value)}
        />
        <DateField label={t('shell.fields.date')} name="date" required defaultValue={row?.date ?? today} />
      </Columns>
      <DescriptionField defaultValue={row?.description} />
      {type !== 'transfer' && type !== 'adjustment' && (
        <CategoryFields key={kind} kind={kind} initial={row?.category} total={amount} currency={account.currency} />
      )}
      {(accounts.length > 1 || type === 'transfer') && (
        <SelectField
          label={t(type === 'transfer' ? 'shell.fields.fromAccount' : 'shell.fields.account')}
          {...accountField}
        />
      )}
      {type === 'transfer' && <TransferFields from={account} accounts={accounts} row={row} />}
    </Form>
  );
}
