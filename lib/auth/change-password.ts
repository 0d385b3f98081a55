import { randomBytes } from 'node:crypto';
import type { Transaction } from 'kysely';
import { z } from 'zod';
import { database } from '@/db/database';
import type { Tables } from '@/db/tables';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { forgetGuesses } from './attempts';
import { confirmPassword, findCredentials } from './credentials';
import { tidyEmail } from './email';
import { hashPassword, newPasswordSchema } from './password';
import { endAllSessions, startSession } from './sessions';
import { TWO_FACTOR_OFF } from './two-factor';

const changeSchema = z.object({ new_password: newPasswordSchema });

async function replacePassword(db: Transaction<Tables>, userId: string, password_hash: string): Promise<void> {
  await db.updateTable('credentials').set({ password_hash }).where('user_id', '=', userId).execute();
  await endAllSessions(db, userId);
}

/** Ends every session, this one too, since its cookie may have been copied. Gives the secret of a new one. */
export async function changePassword(
  userId: string,
  raw: unknown,
  headers: RequestHeaders,
  t: Translator,
): Promise<string> {
  const { new_password } = parseInput(changeSchema, raw, t);
  await confirmPassword(userId, raw, headers, t);
  const passwordHash = await hashPassword(new_password);
  return (await database()).transaction().execute(async (db) => {
    await replacePassword(db, userId, passwordHash);
    return startSession(db, userId, headers.get('user-agent'));
  });
}

export interface Reset {
  password: string;
  needsCode: boolean;
  suspended: boolean;
}

/** For the operator. The account may have been taken over, so all that an intruder could have added to it goes too. */
export async function resetPassword(email: string, { keepTwoFactor = true } = {}): Promise<Reset | undefined> {
  const credentials = await findCredentials('email', tidyEmail(email));
  if (!credentials) return undefined;
  const { user_id } = credentials;
  const password = randomBytes(12).toString('hex');
  const passwordHash = await hashPassword(password);
  await (await database()).transaction().execute(async (db) => {
    await replacePassword(db, user_id, passwordHash);
    for (const table of ['api_tokens', 'identities', 'invitations'] as const) {
      await db.deleteFrom(table).where('user_id', '=', user_id).execute();
    }
    if (!keepTwoFactor)
      await db.updateTable('credentials').set(TWO_FACTOR_OFF).where('user_id', '=', user_id).execute();
  });
  await forgetGuesses(credentials.email);
  const needsCode = keepTwoFactor && credentials.sealed_totp_secret !== null;
  return { password, needsCode, suspended: credentials.suspended_at !== null };
}
