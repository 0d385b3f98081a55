import { withUser } from '@/db/user-handle';
import { decide, decisionSchema, pendingApproval } from '@/lib/assistant/approvals/decide';
import { listPending } from '@/lib/assistant/approvals/store';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import type { ChangePreview } from '@/lib/ledger/changes/list-changes';
import type { Outcome } from '@/lib/ledger/operation';
import type { Answer } from './contract';

export async function listTokenApprovals(userId: string): Promise<Answer<'ApprovalList'>['approvals']> {
  return (await withUser(userId, listPending)).map(({ id, source, asked_by, preview, created_at }) => ({
    id,
    source,
    token_name: asked_by,
    preview: preview as ChangePreview,
    created_at: created_at.toISOString(),
  }));
}

/** A write that fails stays pending. A chat's approvals are decided in the chat, which must hear the outcome. */
export async function decideTokenApproval(
  userId: string,
  id: string,
  raw: unknown,
  t: Translator,
): Promise<Outcome<unknown>> {
  const { decision } = parseInput(decisionSchema, raw, t);
  const approval = await pendingApproval(userId, id, t);
  if (approval.source === 'assistant') throw new Refusal('NOT_FOUND', t('agent.missing.approval'));
  const { ok, code, summary, data } = await decide(approval, decision, t);
  if (!ok && code !== 'DECLINED') throw new Refusal('CONFLICT', summary);
  return { summary, data };
}
