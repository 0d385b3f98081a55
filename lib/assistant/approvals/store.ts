import { randomUUID } from 'node:crypto';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { hasUuid } from '@/db/has-id';
import type { Tables } from '@/db/tables';
import type { ApprovalsTable } from '@/db/tables/assistant';
import type { ChangeSource } from '@/db/tables/ledger';
import type { UserHandle } from '@/db/user-handle';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { toStorable } from '@/lib/text/storable';
import type { ToolResultFrame } from '../frames';
import { publicJson } from '../reply/entries';

/** A valid write that has not been made. `fingerprint` stands for the rows as they were previewed. */
export interface PendingWrite {
  name: string;
  arguments: unknown;
  summary: string;
  preview: unknown;
  fingerprint: string;
  /** A chat names both itself, since its frames refer to them. */
  id?: string;
  callId?: string;
}

/** Who asked: a saved chat, a temporary one, or a token. */
export interface Asker {
  source: ChangeSource;
  requestId?: string;
  conversationId?: string;
  chatId?: string;
  tokenName?: string;
}

export type Approval = Selectable<ApprovalsTable> & { expired: boolean };

const EXPIRED = sql<boolean>`(expires_at <= now())`;
const PENDING = sql<boolean>`state = 'pending' and expires_at > now()`;

/** Keeps a write for 24 hours, and gives the id by which it is decided. */
export async function holdWrite({ db, userId }: UserHandle, asker: Asker, write: PendingWrite): Promise<string> {
  const id = write.id ?? randomUUID();
  await db
    .insertInto('approvals')
    .values({
      user_id: userId,
      id,
      source: asker.source,
      request_id: asker.requestId,
      conversation_id: asker.conversationId,
      chat_id: asker.chatId,
      asked_by: asker.tokenName,
      call_id: write.callId ?? id,
      name: write.name,
      arguments: JSON.stringify(write.arguments),
      summary: toStorable(write.summary),
      preview: publicJson(write.preview),
      fingerprint: write.fingerprint,
    })
    .execute();
  return id;
}

function approvalsOf({ db, userId }: UserHandle): SelectQueryBuilder<Tables, 'approvals', Approval> {
  return db.selectFrom('approvals').selectAll().select(EXPIRED.as('expired')).where('user_id', '=', userId);
}

/** In whatever state. Its `result` is the `tool_result` frame that settled it. */
export function readApproval(handle: UserHandle, id: string, t: Translator): Promise<Approval> {
  return approvalsOf(handle)
    .where(hasUuid(id))
    .executeTakeFirstOrThrow(() => new Refusal('NOT_FOUND', t('agent.missing.approval')));
}

/** The writes of tokens that wait for the user, oldest first. A chat's are decided in the chat. */
export function listPending(handle: UserHandle): Promise<Approval[]> {
  return approvalsOf(handle).where('source', '!=', 'assistant').where(PENDING).orderBy('created_at').execute();
}

/** What a token asked under this request id in the last 24 hours, decided or not. */
export function askedUnder(handle: UserHandle, requestId: string): Promise<Approval | undefined> {
  return approvalsOf(handle)
    .where('source', '!=', 'assistant')
    .where('request_id', '=', requestId)
    .where(EXPIRED, '=', false)
    .executeTakeFirst();
}

export async function pendingIds({ db, userId }: UserHandle, among: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('approvals')
    .select('id')
    .where('user_id', '=', userId)
    .where(sql<boolean>`id = any(${among})`)
    .where(PENDING)
    .execute();
  return rows.map((row) => row.id);
}

/** Of any number of simultaneous decisions, the row's lock lets one through. */
export async function settle({ db, userId }: UserHandle, id: string, result: ToolResultFrame): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('approvals')
    .set({ state: result.ok ? 'approved' : 'declined', result: publicJson(result) })
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .where(PENDING)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** A new message declines what its chat has pending, and a retry what its first try left. */
export async function declinePending(
  { db, userId }: UserHandle,
  { conversationId, chatId, requestId }: Omit<Asker, 'source'>,
): Promise<void> {
  await sql`
    update approvals set state = 'declined'
    where user_id = ${userId} and state = 'pending' and source = 'assistant'
      and (conversation_id = ${conversationId ?? null} or chat_id = ${chatId ?? null}
        or (conversation_id is null and request_id = ${requestId ?? null}))
  `.execute(db);
}
