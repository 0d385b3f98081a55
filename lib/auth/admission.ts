import { type Kysely, sql, type Transaction } from 'kysely';
import { database } from '@/db/database';
import type { Tables } from '@/db/tables';
import { config } from '@/lib/config/config';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { redeemInvitation } from './invitations';
import { isSetupCode, logSetupCode, needsSetupCode } from './setup-code';

export interface Admission {
  /** There is no account yet, so the next one is the admin. */
  first: boolean;
  /** The field that a newcomer must fill in. */
  needs?: 'setup_code' | 'invitation';
}

/** Runs a change to who has an account or a role. These take turns, so that there is always exactly one "first". */
export async function changeMembership<Result>(work: (db: Transaction<Tables>) => Promise<Result>): Promise<Result> {
  return (await database()).transaction().execute(async (db) => {
    await sql`select pg_advisory_xact_lock(hashtext('daftar.membership'))`.execute(db);
    return work(db);
  });
}

export async function hasAccounts(db: Kysely<Tables>): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}

export async function admission(db: Kysely<Tables>, headers: RequestHeaders): Promise<Admission> {
  if (await hasAccounts(db)) return { first: false, needs: config().ALLOW_SIGNUP ? undefined : 'invitation' };
  if (!needsSetupCode(headers)) return { first: true };
  logSetupCode();
  return { first: true, needs: 'setup_code' };
}

/** Lets one newcomer in, inside `changeMembership`, and gives their role. */
export async function admit(
  db: Transaction<Tables>,
  codes: { invitation?: string; setup_code?: string },
  headers: RequestHeaders,
  t: Translator,
): Promise<'admin' | 'member'> {
  const { first, needs } = await admission(db, headers);
  const code = codes[needs ?? 'invitation']?.trim() ?? '';
  const accepted = code !== '' && (needs === 'setup_code' ? isSetupCode(code) : await redeemInvitation(db, code));
  if (needs && !accepted) {
    throw new Refusal('FORBIDDEN', t(`auth.admission.${needs}.${code ? 'wrong' : 'missing'}`), { field: needs });
  }
  return first ? 'admin' : 'member';
}
