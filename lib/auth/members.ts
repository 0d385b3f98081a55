import { type Kysely, sql } from 'kysely';
import { z } from 'zod';
import { database } from '@/db/database';
import { hasUuid } from '@/db/has-id';
import type { Tables } from '@/db/tables';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import type { Profile } from '@/lib/ledger/profile';
import { changeMembership } from './admission';
import { confirmPassword } from './credentials';
import { endAllSessions } from './sessions';

const memberChangeSchema = z.strictObject({
  id: z.string(),
  change: z.enum(['promote', 'demote', 'suspend', 'restore']),
});
export type MemberChange = z.infer<typeof memberChangeSchema>;

/** All that an admin sees of an account. Nothing of its ledger is here. */
export interface Member extends Pick<Profile, 'id' | 'name' | 'email' | 'role'> {
  created_at: Date;
  suspended: boolean;
  twoFactor: boolean;
}

const MEMBERS_PER_PAGE = 50;

export async function listMembers(search: string, page: number): Promise<{ members: Member[]; more: boolean }> {
  const rows = await (await database())
    .selectFrom('users')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .select(['id', 'name', 'email', 'role', 'created_at'])
    .select([
      sql<boolean>`suspended_at is not null`.as('suspended'),
      sql<boolean>`sealed_totp_secret is not null`.as('twoFactor'),
    ])
    .where(sql<boolean>`strpos(lower(name || ' ' || email), lower(${search})) > 0`)
    .orderBy('created_at')
    .orderBy('id')
    .offset((page - 1) * MEMBERS_PER_PAGE)
    .limit(MEMBERS_PER_PAGE + 1)
    .execute();
  return { members: rows.slice(0, MEMBERS_PER_PAGE), more: rows.length > MEMBERS_PER_PAGE };
}

async function activeAdmins(db: Kysely<Tables>): Promise<string[]> {
  const admins = await db
    .selectFrom('users')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .select('id')
    .where('role', '=', 'admin')
    .where('suspended_at', 'is', null)
    .execute();
  return admins.map((admin) => admin.id);
}

/** Admins change others only, and are checked under the lock, so two cannot remove each other and leave none. */
export async function changeMember(adminId: string, raw: unknown, t: Translator): Promise<void> {
  const { id, change } = parseInput(memberChangeSchema, raw, t);
  return changeMembership(async (db) => {
    if (!(await activeAdmins(db)).includes(adminId)) throw new Refusal('FORBIDDEN', t('auth.http.adminOnly'));
    const member = await db.selectFrom('users').select('id').where(hasUuid(id)).executeTakeFirst();
    if (!member) throw new Refusal('NOT_FOUND', t('auth.admin.noSuchUser'));
    if (member.id === adminId) throw new Refusal('CONFLICT', t('auth.admin.notYourself'));

    if (change === 'promote' || change === 'demote') {
      const role = change === 'promote' ? 'admin' : 'member';
      await db.updateTable('users').set({ role }).where('id', '=', id).execute();
    } else {
      const suspended_at = change === 'suspend' ? new Date() : null;
      await db.updateTable('credentials').set({ suspended_at }).where('user_id', '=', id).execute();
    }
    if (change === 'suspend') await endAllSessions(db, id);
    if (change === 'suspend' || change === 'demote')
      await db.deleteFrom('invitations').where('user_id', '=', id).execute();
  });
}

/** Erases the user, and with them every row of theirs. The last admin may go only as the last account. */
export async function deleteAccount(
  { id }: Pick<Profile, 'id'>,
  raw: unknown,
  headers: RequestHeaders,
  t: Translator,
): Promise<void> {
  await confirmPassword(id, raw, headers, t);
  await changeMembership(async (db) => {
    const someoneElse = await db.selectFrom('users').select('id').where('id', '<>', id).limit(1).executeTakeFirst();
    const admins = await activeAdmins(db);
    if (someoneElse && admins.length === 1 && admins[0] === id)
      throw new Refusal('CONFLICT', t('auth.admin.lastAdmin'));
    await db.deleteFrom('users').where('id', '=', id).execute();
  });
}
