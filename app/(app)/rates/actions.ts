'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { fromEntries } from '@/lib/input/parse-input';
import { setRate } from '@/lib/ledger/rates/set-rate';
import { commit } from '@/lib/ledger/session';

export async function setRateAction(form: FormData): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', setRate, fromEntries(form)));
}

export async function deleteRateAction(id: number): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', setRate, { delete_id: id }));
}
