import { TOTP } from 'otpauth';
import type { HttpUser } from './http-user';
import { callAction, formOf } from './server-action';

/** What an authenticator shows now, or `steps` periods from now. */
export function codeOf(secret: string, steps = 0): string {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
}

export async function turnOnTwoFactor(user: HttpUser): Promise<{ secret: string; recoveryCodes: string[] }> {
  const begun = await callAction(user, 'security/beginTwoFactorAction', formOf({ password: user.password }));
  const { secret, ticket } = begun.data;
  const enabled = await callAction(user, 'security/enableTwoFactorAction', formOf({ ticket, code: codeOf(secret) }));
  return { secret, recoveryCodes: enabled.data.split('\n') };
}
