import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type UserHandle, withUser } from '@/db/user-handle';
import { type Approval, askedUnder, holdWrite, listPending } from '@/lib/assistant/approvals/store';
import { cleanUpIfDue } from '@/lib/assistant/clean-up';
import type { Tool } from '@/lib/assistant/tools/tool';
import type { Caller } from '@/lib/http/route';
import { type Translator, translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { attemptWrite, type HeldWrite, type Written } from '@/lib/ledger/changes/attempt-write';
import type { Ledger } from '@/lib/ledger/ledger';
import { lockLedger } from '@/lib/ledger/session';
import type { Answer } from './contract';
import { requestIdOf } from './idempotency-key';

const PENDING_LIMIT = 100;

interface OutsideCall {
  source: 'api' | 'mcp';
  tool: Extract<Tool, { writes: true }>;
  input: unknown;
  idempotencyKey?: string;
}

type Asked = Pick<Approval, 'id' | 'summary' | 'preview'>;

/** The approval that this key already has. It outranks the write mode, which may have changed since. */
async function askedBefore(
  handle: UserHandle,
  call: OutsideCall,
  requestId: string,
  t: Translator,
): Promise<Approval | undefined> {
  const earlier = await askedUnder(handle, requestId);
  if (!earlier) return undefined;
  const asStored: unknown = JSON.parse(JSON.stringify(call.input));
  const same = earlier.name === call.tool.name && isDeepStrictEqual(earlier.arguments, asStored);
  if (!same) throw new Refusal('CONFLICT', t('ledger.change.keyReused'));
  if (earlier.state === 'declined') throw new Refusal('FORBIDDEN', t('ledger.approvals.wasDeclined'));
  return earlier;
}

async function queue(ledger: Ledger, caller: Caller, call: OutsideCall, held: HeldWrite, key: string): Promise<Asked> {
  const { t } = ledger;
  const requestId = requestIdOf(key, t);
  const earlier = await askedBefore(ledger, call, requestId, t);
  if (earlier) return earlier;
  if ((await listPending(ledger)).length >= PENDING_LIMIT) {
    throw new Refusal('RATE_LIMITED', t('ledger.approvals.tooMany', { limit: PENDING_LIMIT }));
  }
  const asker = { source: call.source, requestId, tokenName: caller.tokenName };
  return { ...held, id: await holdWrite(ledger, asker, { ...held, name: call.tool.name, arguments: call.input }) };
}

function waiting({ id, summary, preview }: Asked, key: string, t: Translator): Answer<'Waiting'> {
  return {
    status: 'pending',
    message: t('ledger.approvals.waits'),
    approval_id: id,
    idempotency_key: key,
    summary,
    preview: preview as HeldWrite['preview'],
  };
}

/** A write from a program. In `ask` mode, one made with a token waits in the app for the user. */
export async function outsideWrite(caller: Caller, call: OutsideCall): Promise<Written | Answer<'Waiting'>> {
  const { source, tool, input, idempotencyKey } = call;
  const userId = caller.user.id;
  const t = translator(caller.user);
  const delegated = caller.via === 'token';
  const requestId = idempotencyKey && requestIdOf(idempotencyKey, t);
  if (delegated && requestId) {
    const earlier = await withUser(userId, (handle) => askedBefore(handle, call, requestId, t));
    if (earlier?.state === 'pending') return waiting(earlier, idempotencyKey, t);
  }
  const writer = { userId, source, delegated, requestId, singleCall: true };
  const result = await attemptWrite(writer, tool.name, tool.service, input);
  if (!('held' in result)) return result;

  // An installation where nobody chats must still lose its expired approvals.
  await cleanUpIfDue();
  const key = idempotencyKey ?? randomUUID();
  return waiting(await lockLedger(userId, (ledger) => queue(ledger, caller, call, result, key)), key, t);
}
