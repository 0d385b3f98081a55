import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import type { FrameSource } from '../chat/event-stream';
import { outcomeOf } from '../reply/account';
import type { Entry, ResultEntry } from '../reply/entries';
import { errorFrame } from '../reply/error-frame';
import { decide, decisionSchema, pendingApproval } from './decide';
import { resumeReply } from './resume';

function just(...entries: Entry[]): FrameSource {
  return async (send) => {
    for (const entry of [...entries, { type: 'done' as const }]) send(entry);
  };
}

function failure({ summary, code }: ResultEntry, t: Translator): Entry {
  const frame = errorFrame({ code: 'APPROVAL_FAILED' }, t);
  return { ...frame, message: `${summary} ${frame.message}`, retryable: code === 'INTERNAL' };
}

/** Takes `{decision}` and nothing else from the client. The write is committed before anything is streamed. */
export async function answerApproval(userId: string, id: string, raw: unknown, t: Translator): Promise<FrameSource> {
  const approval = await pendingApproval(userId, id, t);
  const { decision } = parseInput(decisionSchema, raw, t);
  const { conversation_id: conversationId, request_id: requestId } = approval;
  let resumed: FrameSource | undefined;
  const result = await decide(approval, decision, t, async (handle, settled) => {
    if (conversationId && requestId) resumed = await resumeReply(handle, { conversationId, requestId }, settled, t);
  });
  if (!result.ok && result.code !== 'DECLINED') return just(failure(result, t));
  return resumed ?? just(result, { type: 'text', delta: outcomeOf(result) });
}
