import { sql } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import { database } from '@/db/database';
import { unseal } from './seal';
import { hashCode, tidyCode } from './secrets';

/** The 30-second step to which a code belongs, if it is the current one or next to it. */
export function stepOfCode(secret: string, typed: string): number | undefined {
  const token = tidyCode(typed);
  if (!/^\d{6}$/.test(token)) return undefined;
  const timestamp = Date.now();
  const drift = TOTP.validate({ token, secret: Secret.fromBase32(secret), timestamp, window: 1 });
  return drift === null ? undefined : TOTP.counter({ timestamp }) + drift;
}

/** Accepts an authenticator's code or a recovery code. One statement checks and spends it, so neither works twice. */
export async function spendSecondFactor(userId: string, sealedSecret: string, typed: string): Promise<boolean> {
  const secret = await unseal<string>('totp secret', sealedSecret);
  const step = secret ? stepOfCode(secret, typed) : undefined;
  const hash = hashCode(typed);
  const own = (await database()).updateTable('credentials').where('user_id', '=', userId);
  const spending = step
    ? own.set({ totp_step: step }).where('totp_step', '<', step)
    : own
        .set({ recovery_code_hashes: sql`array_remove(recovery_code_hashes, ${hash})` })
        .where(sql<boolean>`${hash} = any(recovery_code_hashes)`);
  return (await spending.executeTakeFirst()).numUpdatedRows > 0;
}
