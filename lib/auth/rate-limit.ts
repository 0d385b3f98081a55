import { type RawBuilder, sql } from 'kysely';
import { database } from '@/db/database';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';

/** An allowance that every instance shares. Its window opens at the first use. */
export interface Limit {
  key: string;
  max: number;
  seconds: number;
}

export interface Usage {
  used: number;
  secondsLeft: number;
}

const USAGE = sql`used::float8 as used, ceil(extract(epoch from resets_at - now()))::int as "secondsLeft"`;

/** Adds to the count in one statement, which does not wait for the disk: a crash may forget the last moment's uses. */
export function spending({ key, seconds }: Limit, cost = 1): RawBuilder<Usage> {
  return sql<Usage>`
    insert into rate_limits as old values (${key}, greatest(${cost}::bigint, 0), now() + make_interval(secs => ${seconds}))
    on conflict (key) do update set
      used = case when old.resets_at > now() then greatest(old.used + ${cost}::bigint, 0) else excluded.used end,
      resets_at = case when old.resets_at > now() then old.resets_at else excluded.resets_at end
    returning ${USAGE}, set_config('synchronous_commit', 'off', true)
  `;
}

export async function spend(limit: Limit, cost = 1): Promise<Usage> {
  const { rows } = await spending(limit, cost).execute(await database());
  const [{ used, secondsLeft }] = rows as [Usage];
  return { used, secondsLeft };
}

/** No row means that nothing is used. */
export function reading({ key }: Limit): RawBuilder<Usage> {
  return sql<Usage>`select ${USAGE} from rate_limits where key = ${key} and resets_at > now()`;
}

export async function usage(limit: Limit): Promise<Usage> {
  const { rows } = await reading(limit).execute(await database());
  return rows[0] ?? { used: 0, secondsLeft: 0 };
}

/** A 429 whose `Retry-After` says when the window ends. */
export function rateLimited({ secondsLeft }: Usage, message: string): Refusal {
  return new Refusal('RATE_LIMITED', message, { data: { retry_after: secondsLeft } });
}

export function tooManyAttempts(spent: Usage, t: Translator): Refusal {
  return rateLimited(spent, t('auth.http.tooManyAttempts', { minutes: Math.ceil(spent.secondsLeft / 60) }));
}

/** Counts an attempt before it is made, so that attempts sent together cannot all slip under the limit. */
export async function countAttempt(limit: Limit, t: Translator): Promise<void> {
  const spent = await spend(limit);
  if (spent.used > limit.max) throw tooManyAttempts(spent, t);
}

/** Forgets every count whose key starts with `prefix`, and with them all the windows that have ended. */
export async function forgetUsage(prefix: string): Promise<void> {
  await sql`delete from rate_limits where starts_with(key, ${prefix}) or resets_at <= now()`.execute(await database());
}
