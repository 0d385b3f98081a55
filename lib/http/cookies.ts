import { parseCookie } from 'cookie';
import { isHttps } from './origin';
import type { RequestHeaders } from './request-headers';

export function readCookie(headers: RequestHeaders, name: string): string | undefined {
  return parseCookie(headers.get('cookie') ?? '')[name];
}

export function cookieOptions(headers: RequestHeaders): {
  httpOnly: true;
  sameSite: 'lax';
  path: '/';
  secure: boolean;
} {
  return { httpOnly: true, sameSite: 'lax', path: '/', secure: isHttps(headers) };
}

/** The name that next-auth gives it. */
export function sessionCookieName(headers: RequestHeaders): string {
  return `${isHttps(headers) ? '__Secure-' : ''}authjs.session-token`;
}
