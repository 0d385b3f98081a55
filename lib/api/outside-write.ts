import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type UserHandle, withUser } from '@/db/user-handle';
import { holdWrite, listPending } from '@/lib/assistant/approvals/store';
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

/** The approval that this request id already has. What the user declined stays declined, whatever the mode is now. */
async function askedBefore(
  { db, userId }: UserHandle,
  call: OutsideCall,
  requestId: string,
  t: Translator,
): Promise<string | undefined> {
  const earlier = await db
    .selectFrom('approvals')
    .select(['id', 'name', 'arguments', 'state'])
    .where('user_id', '=', userId)
    .where('request_id', '=', requestId)
    .where('expires_at', '>', new Date())
    .executeTakeFirst();
  if (!earlier) return undefined;
  const asStored: unknown = JSON.parse(JSON.stringify(call.input));
  const same = earlier.name === call.tool.name && isDeepStrictEqual(earlier.arguments, asStored);
  if (!same) throw new Refusal('CONFLICT', t('ledger.change.keyReused'));
  if (earlier.state === 'declined') throw new Refusal('FORBIDDEN', t('ledger.approvals.wasDeclined'));
  return earlier.id;
}

async function queue(ledger: Ledger, caller: Caller, call: OutsideCall, held: HeldWrite, key: string): Promise<string> {
  const { t } = ledger;
  const requestId = requestIdOf(key, t);
  const earlier = await askedBefore(ledger, call, requestId, t);
  if (earlier) return earlier;
  if ((await listPending(ledger)).length >= PENDING_LIMIT) {
    throw new Refusal('RATE_LIMITED', t('ledger.approvals.tooMany', { limit: PENDING_LIMIT }));
  }
  const asker = { source: call.source, requestId, tokenName: caller.tokenName };
  return holdWrite(ledger, asker, { ...held, name: call.tool.name, arguments: call.input });
}

/** A write from a program. In `ask` mode, one made with a token waits in the app for the user. */
export async function outsideWrite(caller: Caller, call: OutsideCall): Promise<Written | Answer<'Waiting'>> {
  const { source, tool, input, idempotencyKey } = call;
  const userId = caller.user.id;
  const t = translator(caller.user);
  const delegated = caller.via === 'token';
  const requestId = idempotencyKey && requestIdOf(idempotencyKey, t);
  if (delegated && requestId) await withUser(userId, (handle) => askedBefore(handle, call, requestId, t));
  const writer = { userId, source, delegated, requestId, singleCall: true };
  const result = await attemptWrite(writer, tool.name, tool.service, input);
  if (!('held' in result)) return result;

  // An installation where nobody chats must still lose its expired approvals.
  await cleanUpIfDue();
  const idempotency_key = idempotencyKey ?? randomUUID();
  return lockLedger(userId, async (ledger) => ({
    status: 'pending',
    message: ledger.t('ledger.approvals.waits'),
    approval_id: await queue(ledger, caller, call, result, idempotency_key),
    idempotency_key,
    summary: result.summary,
    preview: result.preview,
  }));
}
