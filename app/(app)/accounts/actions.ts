'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { fromEntries } from '@/lib/input/parse-input';
import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { commit } from '@/lib/ledger/session';

export async function saveAccountAction(form: FormData): Promise<ActionResult> {
  return act((user) => {
    // Someone who empties the field means zero, not "leave it as it was".
    if (form.get('opening_balance') === '') form.set('opening_balance', '0');
    return commit(user.id, 'page', saveAccount, fromEntries(form));
  });
}
