import { z } from 'zod';
import { database } from '@/db/database';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import { forgetOwnGuesses, limitGuesses } from './attempts';
import { type Credentials, findCredentials } from './credentials';
import { emailSchema } from './email';
import { givenPasswordSchema, passwordMatches } from './password';
import { spendSecondFactor } from './second-factor';
import { startSession } from './sessions';

export const codeSchema = z.string().trim().max(100).default('');
const signInSchema = z.object({ email: emailSchema, password: givenPasswordSchema.min(1), code: codeSchema });

/** `secret` is the new session's cookie. Without it, the account also needs a two-factor code. */
export interface SignIn {
  secret?: string;
}

export async function checkSecondFactor(
  credentials: Credentials,
  code: string,
  headers: RequestHeaders,
  t: Translator,
): Promise<void> {
  const { user_id, sealed_totp_secret } = credentials;
  if (!sealed_totp_secret) return;
  if (await limitGuesses(credentials, headers, t, () => spendSecondFactor(user_id, sealed_totp_secret, code))) return;
  throw new Refusal('UNAUTHENTICATED', t('auth.signIn.wrongCode'), { field: 'code' });
}

/** What follows a right password or a single sign-on. */
export async function finishSignIn(
  credentials: Credentials,
  code: string,
  headers: RequestHeaders,
  t: Translator,
): Promise<SignIn> {
  if (credentials.suspended_at) throw new Refusal('FORBIDDEN', t('auth.signIn.suspended'));
  if (credentials.sealed_totp_secret && !code) return {};
  await checkSecondFactor(credentials, code, headers, t);
  await forgetOwnGuesses(credentials, headers);

  return (await database()).transaction().execute(async (db) => {
    // A password that was changed while it was being checked must not open a session that outlives the change.
    const unchanged = await db
      .selectFrom('credentials')
      .select('user_id')
      .where('user_id', '=', credentials.user_id)
      .where('password_hash', 'is not distinct from', credentials.password_hash)
      .forShare()
      .executeTakeFirst();
    if (!unchanged) throw new Refusal('UNAUTHENTICATED', t('auth.signIn.wrong'));
    return { secret: await startSession(db, credentials.user_id, headers.get('user-agent')) };
  });
}

export async function signInWithPassword(raw: unknown, headers: RequestHeaders, t: Translator): Promise<SignIn> {
  const { email, password, code } = parseInput(signInSchema, raw, t);
  const credentials = await findCredentials('email', email);
  const check = (): Promise<boolean> => passwordMatches(password, credentials?.password_hash);
  const passed = await limitGuesses(credentials ?? { email }, headers, t, check);
  if (!passed || !credentials) throw new Refusal('UNAUTHENTICATED', t('auth.signIn.wrong'));
  return finishSignIn(credentials, code, headers, t);
}
