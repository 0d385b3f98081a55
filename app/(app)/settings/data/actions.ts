'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { forgetSession } from '@/lib/auth/browser-session';
import { deleteAccount } from '@/lib/auth/members';
import { fromEntries } from '@/lib/input/parse-input';

export async function deleteMyAccount(form: FormData): Promise<ActionResult> {
  return act(async (user, t) => {
    await deleteAccount(user, fromEntries(form), await headers(), t);
    await forgetSession();
    redirect('/sign-in');
  });
}
