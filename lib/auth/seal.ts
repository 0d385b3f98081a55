import { decode, encode } from 'next-auth/jwt';
import { authSecret } from '@/lib/config/auth-secret';

type Purpose = 'totp secret' | 'totp enrolment' | 'sso intent' | 'sso second step' | 'sso notice';

/** Encrypts and signs a value with `AUTH_SECRET`. It opens only for the same purpose, and only for `seconds`. */
export function seal(purpose: Purpose, value: unknown, seconds: number): Promise<string> {
  return encode({ token: { value }, secret: authSecret(), salt: purpose, maxAge: seconds });
}

export async function unseal<Value>(purpose: Purpose, sealed: string | undefined): Promise<Value | undefined> {
  const opened = await decode({ token: sealed, secret: authSecret(), salt: purpose }).catch(() => null);
  return opened?.value as Value | undefined;
}
