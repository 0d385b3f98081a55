import { database } from '@/db/database';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { confirmPassword } from './credentials';

/** Who the identity provider says someone is. An email is no part of it, since a provider may let anyone claim one. */
export interface Identity {
  issuer: string;
  subject: string;
}

export async function ownerOfIdentity({ issuer, subject }: Identity): Promise<string | undefined> {
  const identities = (await database()).selectFrom('identities').select('user_id');
  return (await identities.where('issuer', '=', issuer).where('subject', '=', subject).executeTakeFirst())?.user_id;
}

export async function hasIdentity(userId: string, issuer: string): Promise<boolean> {
  const identities = (await database()).selectFrom('identities').select('subject');
  return Boolean(await identities.where('user_id', '=', userId).where('issuer', '=', issuer).executeTakeFirst());
}

export async function connectIdentity(userId: string, identity: Identity, t: Translator): Promise<void> {
  const insert = (await database()).insertInto('identities').values({ user_id: userId, ...identity });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
  if ((await ownerOfIdentity(identity)) !== userId) throw new Refusal('CONFLICT', t('auth.sso.taken'));
}

export async function disconnectIdentity(
  userId: string,
  raw: unknown,
  headers: RequestHeaders,
  t: Translator,
): Promise<void> {
  const { password_hash } = await confirmPassword(userId, raw, headers, t);
  if (!password_hash) throw new Refusal('CONFLICT', t('auth.sso.onlyWayIn'));
  await (await database()).deleteFrom('identities').where('user_id', '=', userId).execute();
}
