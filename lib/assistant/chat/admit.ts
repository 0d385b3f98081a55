import { randomUUID } from 'node:crypto';
import type { Ledger } from '@/lib/ledger/ledger';
import { declinePending } from '../approvals/store';
import type { Tally } from '../metrics/tally';
import type { Fault } from '../reply/error-frame';
import { situationOf } from '../reply/instructions';
import { missingReceipts } from '../reply/receipts';
import type { Reply } from '../reply/reply';
import type { ChatInput } from './chat-request';
import { claimRequestId } from './request-id';

/** A message that is well formed and within its user's rate. */
export interface Admission {
  userId: string;
  input: ChatInput;
  interpreter: boolean;
  barred?: Fault;
  tally: Tally;
}

/** What a reply needs that is the same in both kinds of chat. */
export async function admit(
  ledger: Ledger,
  { input, interpreter, barred, tally }: Admission,
): Promise<Omit<Reply, 'history' | 'session'>> {
  const { message, requestId = randomUUID() } = input;
  // A saved chat shows a request id that the server made, and its Retry sends that back.
  const isRetry = (input.requestId || input.conversationId) && (await claimRequestId(ledger, requestId, message));
  // Before the receipts are read, so that an approval made at this moment is either declined or among them.
  if (!input.conversationId && (input.chatId || isRetry))
    await declinePending(ledger, { chatId: input.chatId, requestId });
  const receipts = isRetry ? await missingReceipts(ledger, requestId, []) : [];
  return { situation: situationOf(ledger), message, requestId, earlier: [], receipts, interpreter, barred, tally };
}
