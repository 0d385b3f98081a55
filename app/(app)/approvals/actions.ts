'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { decideTokenApproval } from '@/lib/api/token-approvals';

export async function decideAction({ id, decision }: { id: string; decision: string }): Promise<ActionResult> {
  return act((user, t) => decideTokenApproval(user.id, String(id), { decision }, t));
}
