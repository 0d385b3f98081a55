'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { fromEntries } from '@/lib/input/parse-input';
import { setBudget } from '@/lib/ledger/budgets/set-budget';
import { commit } from '@/lib/ledger/session';

export async function setBudgetAction(form: FormData): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', setBudget, fromEntries(form)));
}

export async function endBudgetAction(budget: {
  category: number;
  currency: string;
  date: string;
}): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', setBudget, { ...budget, amount: '0' }));
}
