import { sql } from 'kysely';
import { database } from '@/db/database';
import { type Limit, rateLimited, reading, spending, type Usage, usage } from '@/lib/auth/rate-limit';
import { config } from '@/lib/config/config';
import { log } from '@/lib/config/log';
import type { Translator } from '@/lib/i18n/translator';
import type { Tally } from '../metrics/tally';
import type { Fault } from '../reply/error-frame';

type Counted = Usage & { tokens: Usage | null };

const dailyTokens = (userId: string): Limit => ({
  key: `tokens:${userId}`,
  max: config().DAILY_TOKEN_LIMIT,
  seconds: 24 * 60 * 60,
});

/** Asked before a reply and charged after it, so the reply that crosses the line is finished. */
function barredBy(tokens: Usage | null): Fault | undefined {
  if (!tokens || tokens.used < config().DAILY_TOKEN_LIMIT) return undefined;
  return { code: 'DAILY_ALLOWANCE', retryAfterSeconds: tokens.secondsLeft };
}

export async function spentAllowance(userId: string): Promise<Fault | undefined> {
  return barredBy(await usage(dailyTokens(userId)));
}

/** Refuses a message that comes too fast. The same statement says whether the day's allowance is spent. */
export async function countMessage(userId: string, t: Translator): Promise<Fault | undefined> {
  const limit = config().CHAT_RATE_LIMIT;
  const { rows } = await sql<Counted>`
    with messages as (${spending({ key: `chat:${userId}`, max: limit, seconds: 60 })})
    select *, (select to_json(tokens) from (${reading(dailyTokens(userId))}) tokens) as tokens from messages
  `.execute(await database());
  const [spent] = rows as [Counted];
  if (spent.used > limit) throw rateLimited(spent, t('agent.request.tooFast', { limit, seconds: spent.secondsLeft }));
  return barredBy(spent.tokens);
}

/** Charges a reply's tokens and adds it to the metrics, in one statement. Failing to count must not fail the reply. */
export async function settleAccounts(userId: string, tally: Tally): Promise<void> {
  const tokens = tally.inputTokens + tally.outputTokens;
  const charge = tokens > 0 ? sql`with charged as (${spending(dailyTokens(userId), tokens)})` : sql``;
  try {
    await sql`${charge} ${tally.storing()}`.execute(await database());
  } catch (err) {
    log.warn({ err }, 'Could not count a reply');
  }
}
