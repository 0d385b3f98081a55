import { z } from 'zod';
import { formatDate } from '@/lib/calendar/format-date';
import { invalid } from '@/lib/input/refusal';
import { CURRENCIES, shareMinorUnit } from '@/lib/money/currencies';
import { fields, money, readAmount, readCurrency } from '../fields';
import { live } from '../ledger';
import { findCategory } from '../names';
import { defineWrite } from '../operation';
import { budgetsFor, monthSchema, readMonth } from './list-budgets';
import { budgetCurrency } from './standing-budgets';

const schema = z.strictObject({
  category: fields.reference,
  amount: fields.amount,
  currency: fields.currency.optional(),
  ...monthSchema.shape,
});

/** Holds from that month until a later month's budget. Zero ends it. Earlier months keep theirs. */
export const setBudget = defineWrite(schema, async (ledger, input) => {
  const { db, t, profile } = ledger;
  const category = findCategory(ledger, 'category', input.category, 'expense');
  const written = input.currency ? readCurrency(ledger, 'currency', input.currency) : profile.currency;
  const currency = budgetCurrency(ledger, written);
  const amount = readAmount(ledger, 'amount', input.amount, written);
  if (amount < 0n) throw invalid('amount', t('input.amount.notPositive'));
  const month = readMonth(ledger, input);
  const twins = CURRENCIES.filter((other) => shareMinorUnit(other, currency));

  await db
    .updateTable('budgets')
    .set({ removed: 'deleted' })
    .where(live(ledger))
    .where('category_id', '=', category.id)
    .where('currency', 'in', twins)
    .where((is) => is.between('since', month.from, month.to))
    .execute();
  await db
    .insertInto('budgets')
    .values({ user_id: ledger.userId, category_id: category.id, currency, since: month.from, amount })
    .execute();

  const { budgets } = await budgetsFor(ledger, month);
  const budget = budgets.find((status) => status.category_id === category.id && status.currency === currency) ?? null;
  const words = { name: category.name, amount: money(ledger, amount, currency), date: formatDate(month.from, profile) };
  return {
    operation: budget ? 'set_budget' : 'end_budget',
    summary: t(budget ? 'ledger.budget.saved' : 'ledger.budget.ended', words),
    data: { budget, date_from: month.from, date_to: month.to },
  };
});
