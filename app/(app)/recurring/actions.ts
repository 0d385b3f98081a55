'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { fromEntries } from '@/lib/input/parse-input';
import { saveRecurring } from '@/lib/ledger/recurring/save-recurring';
import { commit } from '@/lib/ledger/session';

export async function saveRecurringAction(form: FormData): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', saveRecurring, fromEntries(form)));
}

export async function stopRecurringAction(id: number): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', saveRecurring, { id, delete: true }));
}
