import { sql } from 'kysely';
import { database } from '@/db/database';
import { withUser } from '@/db/user-handle';
import { log } from '@/lib/config/log';
import { processWide } from '@/lib/config/process-wide';
import type { Voice } from '@/lib/i18n/locales';
import { translator } from '@/lib/i18n/translator';
import { METRIC_DAYS } from './metrics/report';
import { isDead } from './runs/heartbeat';
import { interrupt } from './runs/interrupt';
import type { RunRow } from './runs/store';

const EVERY_MS = 5 * 60 * 1000;

/** Ends the runs of dead processes, and deletes what nobody can ask for any more. */
export async function cleanUp(): Promise<void> {
  const db = await database();
  const dead = await sql<RunRow & Voice & { userId: string }>`
    select runs.id, user_id as "userId", conversation_id as "conversationId", request_id as "requestId", locale, digits
    from runs join users on users.id = user_id where kind = 'reply' and ${isDead()} limit 100
  `.execute(db);
  for (const run of dead.rows) await withUser(run.userId, (handle) => interrupt(handle, run, translator(run)));

  // An expired approval stays a day longer, so that deciding it is told why not. A request id that wrote stays for good.
  await sql`
    delete from runs where beat_at < now() - interval '15 minutes' and (ended_at is not null or kind = 'subagent');
    delete from approvals where expires_at < now() - interval '1 day';
    delete from chat_requests requests where created_at < now() - interval '7 days' and not exists (
      select from changes where (user_id, request_id) = (requests.user_id, requests.request_id));
    delete from metrics where day < current_date - ${sql.lit(METRIC_DAYS)};
  `.execute(db);
}

const last = processWide('assistant-clean-up', () => ({ at: 0 }));

/** Whoever makes the litter clears it, so no host needs a scheduler. It never fails their request. */
export async function cleanUpIfDue(): Promise<void> {
  if (Date.now() - last.at < EVERY_MS) return;
  last.at = Date.now();
  await cleanUp().catch((err: unknown) => log.warn({ err }, 'Could not clear what has expired'));
}
