import type { Selectable } from 'kysely';
import { z } from 'zod';
import { database } from '@/db/database';
import type { Tables } from '@/db/tables';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import { limitGuesses } from './attempts';
import { givenPasswordSchema, passwordMatches } from './password';

export type Credentials = Selectable<Tables['credentials']> & { email: string };

const confirmationSchema = z.object({ password: givenPasswordSchema.min(1) });

export async function findCredentials(by: 'id' | 'email', value: string): Promise<Credentials | undefined> {
  return (await database())
    .selectFrom('users')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .selectAll('credentials')
    .select('email')
    .where(`users.${by}`, '=', value)
    .executeTakeFirst();
}

export async function credentialsOf(userId: string, t: Translator): Promise<Credentials> {
  const credentials = await findCredentials('id', userId);
  if (!credentials) throw new Refusal('UNAUTHENTICATED', t('auth.http.signInFirst'));
  return credentials;
}

/** Asks for `password` again, so that a browser left open is not enough. An account that has none is not asked. */
export async function confirmPassword(
  userId: string,
  raw: unknown,
  headers: RequestHeaders,
  t: Translator,
): Promise<Credentials> {
  const credentials = await credentialsOf(userId, t);
  const { password_hash } = credentials;
  if (!password_hash) return credentials;
  const { password } = parseInput(confirmationSchema, raw, t);
  if (await limitGuesses(credentials, headers, t, () => passwordMatches(password, password_hash))) return credentials;
  throw new Refusal('FORBIDDEN', t('auth.security.wrongPassword'), { field: 'password' });
}
