import { createHmac } from 'node:crypto';
import { authSecret } from '@/lib/config/auth-secret';
import { readCookie } from '@/lib/http/cookies';
import type { RequestHeaders } from '@/lib/http/request-headers';
import { sameSecret } from './secrets';

/** Holds a mark for each account that has signed in here. It outlives sign-out, and opens nothing. */
export const KNOWN_BROWSER_COOKIE = 'daftar.known';
const MOST_ACCOUNTS = 5;

export interface GuessedAccount {
  email: string;
  password_hash?: string | null;
}

/** A new password voids the old marks, since an intruder may hold one. */
function markOf({ email, password_hash }: GuessedAccount): string {
  return createHmac('sha256', authSecret()).update(`known browser ${email} ${password_hash}`).digest('base64url');
}

function marksIn(headers: RequestHeaders): string[] {
  return readCookie(headers, KNOWN_BROWSER_COOKIE)?.split('.', MOST_ACCOUNTS) ?? [];
}

export function isKnownBrowser(account: GuessedAccount, headers: RequestHeaders): boolean {
  const mark = markOf(account);
  return marksIn(headers).some((given) => sameSecret(given, mark));
}

/** The cookie's value once this account has signed in. */
export function marksWith(account: GuessedAccount, headers: RequestHeaders): string {
  return [...new Set([markOf(account), ...marksIn(headers)])].slice(0, MOST_ACCOUNTS).join('.');
}
