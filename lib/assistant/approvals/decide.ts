import { z } from 'zod';
import { type UserHandle, withUser } from '@/db/user-handle';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { lockConversation } from '../conversations/store';
import { notRun, type ResultEntry } from '../reply/entries';
import { resultEntry } from '../reply/tool-results';
import { runTool } from '../tools/run-tool';
import { type Approval, readApproval, settle } from './store';

export const decisionSchema = z.object({ decision: z.enum(['approve', 'decline']) });
export type Decision = z.output<typeof decisionSchema>['decision'];

/** Runs in the transaction that settles the approval, and that makes its write. */
export type OnSettled = (handle: UserHandle, result: ResultEntry) => Promise<void>;

/** Refuses an approval that is missing, another user's, settled or expired. */
export async function pendingApproval(userId: string, id: string, t: Translator): Promise<Approval> {
  const approval = await withUser(userId, (handle) => readApproval(handle, id, t));
  if (approval.state !== 'pending') throw new Refusal('CONFLICT', t('agent.approval.settled'));
  if (approval.expired) throw new Refusal('CONFLICT', t('agent.approval.expired'));
  return approval;
}

/**
 * Declines a pending write, or runs its stored arguments once. The result is `ok`, has the code `DECLINED`, or is the
 * write's failure, in which case nothing has changed and the approval is still pending.
 */
export async function decide(
  approval: Approval,
  decision: Decision,
  t: Translator,
  onSettled?: OnSettled,
): Promise<ResultEntry> {
  const { id, user_id: userId, name, source, fingerprint } = approval;
  const call = { id: approval.call_id, name };
  const record: OnSettled = async (handle, result) => {
    if (approval.conversation_id) await lockConversation(handle, approval.conversation_id);
    if (!(await settle(handle, id, result))) throw new Refusal('CONFLICT', t('agent.approval.settled'));
    await onSettled?.(handle, result);
  };

  if (decision === 'decline') {
    const declined = notRun(call, 'DECLINED', t);
    await withUser(userId, (handle) => record(handle, declined));
    return declined;
  }
  const requestId = approval.request_id ?? undefined;
  const caller = { userId, t, source, requestId, delegated: true, singleCall: source !== 'assistant' };
  const result = await runTool(caller, name, approval.arguments, {
    fingerprint,
    settle: (ledger, written) => record(ledger, resultEntry(call, { ok: true, ...written })),
  });
  if ('held' in result) throw new Error('An approved write was held');
  // The write may have failed only because another decision got there first.
  if (!result.ok) await pendingApproval(userId, id, t);
  return resultEntry(call, result);
}
