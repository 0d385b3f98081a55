import { Secret, TOTP } from 'otpauth';
import { z } from 'zod';
import { database } from '@/db/database';
import type { RequestHeaders } from '@/lib/http/request-headers';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { invalid, Refusal } from '@/lib/input/refusal';
import { confirmPassword } from './credentials';
import { seal, unseal } from './seal';
import { stepOfCode } from './second-factor';
import { hashCode, readableCode } from './secrets';
import { endAllSessions, type Session } from './sessions';
import { checkSecondFactor, codeSchema } from './sign-in';

export const TWO_FACTOR_OFF = { sealed_totp_secret: null, totp_step: 0, recovery_code_hashes: [] };
const ENROLMENT_SECONDS = 30 * 60;
const CENTURY_SECONDS = 100 * 365 * 24 * 60 * 60;

const withCodeSchema = z.object({ code: codeSchema });
const enrolSchema = withCodeSchema.extend({ ticket: z.string().max(2000) });

export interface Enrolment {
  secret: string;
  /** The `otpauth://` address that an authenticator reads. */
  address: string;
  /** Brings the secret back, unaltered and tied to this user, so that nothing is stored until a code has worked. */
  ticket: string;
}

function newRecoveryCodes(): string[] {
  return Array.from({ length: 10 }, () => readableCode());
}

export async function beginTwoFactor(
  userId: string,
  raw: unknown,
  headers: RequestHeaders,
  t: Translator,
): Promise<Enrolment> {
  const { email } = await confirmPassword(userId, raw, headers, t);
  const totp = new TOTP({ issuer: 'Daftar', label: email, secret: new Secret({ size: 20 }) });
  const secret = totp.secret.base32;
  return {
    secret,
    address: totp.toString(),
    ticket: await seal('totp enrolment', { userId, secret }, ENROLMENT_SECONDS),
  };
}

/** Gives the recovery codes, and ends the other sessions, which were opened without a code. */
export async function enableTwoFactor({ id, user }: Session, raw: unknown, t: Translator): Promise<string[]> {
  const { ticket, code } = parseInput(enrolSchema, raw, t);
  const enrolment = await unseal<{ userId: string; secret: string }>('totp enrolment', ticket);
  if (!enrolment || enrolment.userId !== user.id) throw new Refusal('CONFLICT', t('auth.twoFactor.startAgain'));
  const totp_step = stepOfCode(enrolment.secret, code);
  if (!totp_step) throw invalid('code', t('auth.twoFactor.wrongFirstCode'));

  const codes = newRecoveryCodes();
  const sealed_totp_secret = await seal('totp secret', enrolment.secret, CENTURY_SECONDS);
  await (await database()).transaction().execute(async (db) => {
    const enabled = await db
      .updateTable('credentials')
      .set({ sealed_totp_secret, totp_step, recovery_code_hashes: codes.map(hashCode) })
      .where('user_id', '=', user.id)
      .where('sealed_totp_secret', 'is', null)
      .executeTakeFirst();
    if (!enabled.numUpdatedRows) throw new Refusal('CONFLICT', t('auth.twoFactor.alreadyOn'));
    await endAllSessions(db, user.id, id);
  });
  return codes;
}

async function confirmBothFactors(userId: string, raw: unknown, headers: RequestHeaders, t: Translator): Promise<void> {
  const { code } = parseInput(withCodeSchema, raw, t);
  const credentials = await confirmPassword(userId, raw, headers, t);
  if (!credentials.sealed_totp_secret) throw new Refusal('CONFLICT', t('auth.twoFactor.isOff'));
  await checkSecondFactor(credentials, code, headers, t);
}

export async function disableTwoFactor(
  userId: string,
  raw: unknown,
  headers: RequestHeaders,
  t: Translator,
): Promise<void> {
  await confirmBothFactors(userId, raw, headers, t);
  await (await database()).updateTable('credentials').set(TWO_FACTOR_OFF).where('user_id', '=', userId).execute();
}

export async function renewRecoveryCodes(
  userId: string,
  raw: unknown,
  headers: RequestHeaders,
  t: Translator,
): Promise<string[]> {
  await confirmBothFactors(userId, raw, headers, t);
  const codes = newRecoveryCodes();
  const renewal = (await database()).updateTable('credentials').set({ recovery_code_hashes: codes.map(hashCode) });
  await renewal.where('user_id', '=', userId).execute();
  return codes;
}
