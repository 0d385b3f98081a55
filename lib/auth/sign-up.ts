import type { Transaction } from 'kysely';
import { z } from 'zod';
import type { Tables } from '@/db/tables';
import { isTimeZone } from '@/lib/calendar/today';
import { log } from '@/lib/config/log';
import { clientAddress, isLocalRequest } from '@/lib/http/network';
import type { RequestHeaders } from '@/lib/http/request-headers';
import { LOCALES } from '@/lib/i18n/locales';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import { addSample } from '@/lib/ledger/sample/sample-data';
import { commit } from '@/lib/ledger/session';
import { createLedgerUser } from '@/lib/ledger/users';
import { isCurrency } from '@/lib/money/currencies';
import { admit, changeMembership } from './admission';
import { emailSchema } from './email';
import { hashPassword, newPasswordSchema } from './password';
import { countAttempt } from './rate-limit';
import { hashSecret } from './secrets';

/** What a newcomer chooses, whether they go on with a password or with single sign-on. */
export const choicesSchema = z.strictObject({
  locale: z.enum(LOCALES),
  time_zone: z.string().trim().max(64).refine(isTimeZone),
  currency: z.string().trim().toUpperCase().refine(isCurrency),
  invitation: z.string().max(500).optional(),
  setup_code: z.string().max(500).optional(),
});

const newcomerSchema = z.strictObject({
  name: z.string().trim().min(1).max(100),
  email: emailSchema,
  ...choicesSchema.shape,
});

const signUpSchema = newcomerSchema.extend({ password: newPasswordSchema });

export interface NewAccount {
  id: string;
  name: string;
  email: string;
  role: 'admin' | 'member';
}

export async function countSignUp(headers: RequestHeaders, t: Translator): Promise<void> {
  if (isLocalRequest(headers)) return;
  await countAttempt({ key: `sign-up:${hashSecret(clientAddress(headers))}`, max: 30, seconds: 3600 }, t);
}

/** The one way to an account. Call it inside `changeMembership`. */
export async function createAccount(
  db: Transaction<Tables>,
  newcomer: z.infer<typeof newcomerSchema> & { password_hash: string | null },
  headers: RequestHeaders,
  t: Translator,
): Promise<NewAccount> {
  const { name, email, locale, time_zone, currency, password_hash } = newcomer;
  // First, so that someone who may not join cannot learn who has.
  const role = await admit(db, newcomer, headers, t);
  if (await db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst()) {
    throw new Refusal('CONFLICT', t('auth.signUp.emailTaken'), { field: 'email' });
  }
  const id = await createLedgerUser(db, { name, email, role, locale, time_zone, currency });
  await db.insertInto('credentials').values({ user_id: id, password_hash }).execute();
  return { id, name, email, role };
}

/** The account exists by now, so a failure here must not look like a failed sign-up. */
export async function startWithSample(userId: string): Promise<void> {
  await commit(userId, 'page', addSample, {}).catch((err: unknown) => log.error({ err }, 'Could not add sample data'));
}

export async function signUp(raw: unknown, headers: RequestHeaders, t: Translator): Promise<NewAccount> {
  const { password, ...newcomer } = parseInput(signUpSchema, raw, t);
  await countSignUp(headers, t);
  const password_hash = await hashPassword(password);
  return changeMembership((db) => createAccount(db, { ...newcomer, password_hash }, headers, t));
}
