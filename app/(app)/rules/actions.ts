'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { fromEntries } from '@/lib/input/parse-input';
import { saveRule } from '@/lib/ledger/rules/save-rule';
import { commit } from '@/lib/ledger/session';

export async function saveRuleAction(form: FormData): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', saveRule, fromEntries(form)));
}

export async function applyRuleAction(rule: { text: string; category: string }): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', saveRule, { ...rule, apply_to_past: true }));
}

export async function deleteRuleAction(id: number): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', saveRule, { delete_id: id }));
}
