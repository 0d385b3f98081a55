import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import type { UserHandle } from '@/db/user-handle';
import { type Limit, rateLimited, spend, usage } from '@/lib/auth/rate-limit';
import { authSecret } from '@/lib/config/auth-secret';
import { config } from '@/lib/config/config';
import { log } from '@/lib/config/log';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import type { Tally } from '../metrics/tally';
import type { Fault } from '../reply/error-frame';

const dailyTokens = (userId: string): Limit => ({
  key: `tokens:${userId}`,
  max: config().DAILY_TOKEN_LIMIT,
  seconds: 24 * 60 * 60,
});

export async function countMessage(userId: string, t: Translator): Promise<void> {
  const limit = config().CHAT_RATE_LIMIT;
  const spent = await spend({ key: `chat:${userId}`, max: limit, seconds: 60 });
  if (spent.used > limit) throw rateLimited(spent, t('agent.request.tooFast', { limit, seconds: spent.secondsLeft }));
}

/** Asked before a reply and charged after it, so the reply that crosses the line is finished. */
export async function spentAllowance(userId: string): Promise<Fault | undefined> {
  const limit = dailyTokens(userId);
  const { used, secondsLeft } = await usage(limit);
  return used >= limit.max ? { code: 'DAILY_ALLOWANCE', retryAfterSeconds: secondsLeft } : undefined;
}

/** Charges a reply's tokens and adds it to the metrics. Failing to count must not fail the reply. */
export async function settleAccounts(userId: string, tally: Tally): Promise<void> {
  const tokens = tally.inputTokens + tally.outputTokens;
  await Promise.all([tokens > 0 && spend(dailyTokens(userId), tokens), tally.store()]).catch((err: unknown) =>
    log.warn({ err }, 'Could not count a reply'),
  );
}

/** Ties a request id to its message, and says whether this is a retry. */
export async function claimRequestId(
  { db, userId, t }: UserHandle & { t: Translator },
  requestId: string,
  message: string,
): Promise<boolean> {
  const digest = createHmac('sha256', authSecret()).update(`${userId} ${requestId} ${message}`).digest('base64');
  const { rows } = await sql<{ digest: string; fresh: boolean }>`
    insert into chat_requests (user_id, request_id, digest) values (${userId}, ${requestId}, ${digest})
    on conflict (user_id, request_id) do update set retries = chat_requests.retries + 1
    returning digest, retries = 0 as fresh
  `.execute(db);
  if (rows[0]?.digest !== digest) throw new Refusal('CONFLICT', t('agent.request.idReused'));
  return !rows[0].fresh;
}
