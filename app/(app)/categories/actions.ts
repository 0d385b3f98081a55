'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { fromEntries } from '@/lib/input/parse-input';
import { saveCategory } from '@/lib/ledger/categories/save-category';
import { commit } from '@/lib/ledger/session';

export async function saveCategoryAction(form: FormData): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', saveCategory, fromEntries(form)));
}
