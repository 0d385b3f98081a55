import { isHttps } from './origin';
import type { RequestHeaders } from './request-headers';

export function readCookie(headers: RequestHeaders, name: string): string | undefined {
  const pairs = (headers.get('cookie') ?? '').split(';').map((pair) => pair.trim());
  return pairs.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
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
