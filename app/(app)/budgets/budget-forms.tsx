import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { currencyOptions } from '@/app/_ui/currency-options';
import { AmountField, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { periodName } from '@/lib/calendar/period-name';
import type { BudgetStatus } from '@/lib/ledger/budgets/list-budgets';
import { currencySymbol, formatDecimal } from '@/lib/money/format-money';
import { categoryOptions } from '../_parts/category-options';
import { EditButton } from '../_parts/dialog-parts';
import { endBudgetAction, setBudgetAction } from './actions';
import type { BudgetMonth } from './budget-progress';

function MonthlyAmount({
  ledger,
  month,
  unit,
  budget,
}: BudgetMonth & { unit?: string; budget?: BudgetStatus }): ReactNode {
  const { t, profile } = ledger;
  const { date_from: from, date_to: to } = month;
  return (
    <>
      <input type="hidden" name="date" value={from} />
      <AmountField
        name="amount"
        label={t('screens.budgets.amount')}
        hint={t('screens.budgets.holds', { month: periodName({ from, to }, profile) })}
        unit={unit && currencySymbol(unit, profile)}
        defaultValue={budget && formatDecimal(budget.amount, profile)}
        required
        data-autofocus
      />
    </>
  );
}

export function NewBudgetForm({ ledger, month }: BudgetMonth): ReactNode {
  const { t, profile, accounts } = ledger;
  const categories = categoryOptions(ledger).expense;
  const free = categories.find(({ value }) => !month.budgets.some(({ category_id }) => String(category_id) === value));
  const held = [...new Set([profile.currency, ...accounts.map(({ currency }) => currency)])];
  return (
    <Form action={setBudgetAction} submit={t('shell.fields.save')}>
      <SelectField name="category" label={t('shell.fields.category')} options={categories} defaultValue={free?.value} />
      {held.length > 1 && (
        <SelectField
          name="currency"
          label={t('shell.fields.currency')}
          options={currencyOptions(profile).filter(({ value }) => held.includes(value))}
          defaultValue={profile.currency}
        />
      )}
      <MonthlyAmount ledger={ledger} month={month} unit={held.length > 1 ? undefined : profile.currency} />
    </Form>
  );
}

export function EditBudget({ ledger, month, budget }: BudgetMonth & { budget: BudgetStatus }): ReactNode {
  const { t } = ledger;
  const { category_id: category, currency } = budget;
  const end = (
    <ActionButton variant="danger" action={endBudgetAction} input={{ category, currency, date: month.date_from }}>
      {t('screens.budgets.end')}
    </ActionButton>
  );
  return (
    <EditButton t={t} name={budget.category}>
      <Form action={setBudgetAction} submit={t('shell.fields.save')} secondary={end}>
        <input type="hidden" name="category" value={category} />
        <input type="hidden" name="currency" value={currency} />
        <MonthlyAmount {...{ ledger, month, budget }} unit={currency} />
      </Form>
    </EditButton>
  );
}
