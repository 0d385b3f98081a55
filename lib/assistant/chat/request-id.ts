import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import type { UserHandle } from '@/db/user-handle';
import { authSecret } from '@/lib/config/auth-secret';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';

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
