import { cookies, headers } from 'next/headers';
import { cookieOptions, sessionCookieName } from '@/lib/http/cookies';
import { LOCALE_COOKIE } from '@/lib/http/visitor-voice';
import type { Locale } from '@/lib/i18n/locales';
import { findCredentials } from './credentials';
import { KNOWN_BROWSER_COOKIE, marksWith } from './known-browser';
import { ownerOfSecret } from './secrets';
import { SESSION_SECONDS } from './sessions';

/** For server actions and route handlers. A life of 0 seconds removes the cookie. */
export async function setCookie(name: string, value: string, seconds: number): Promise<void> {
  (await cookies()).set(name, value, { ...cookieOptions(await headers()), maxAge: seconds });
}

/** Marks this browser as one that the new session's owner uses. */
export async function rememberBrowser(secret: string): Promise<void> {
  const userId = ownerOfSecret(secret);
  const credentials = userId && (await findCredentials('id', userId));
  if (credentials) await setCookie(KNOWN_BROWSER_COOKIE, marksWith(credentials, await headers()), SESSION_SECONDS);
}

export async function keepSession(secret: string): Promise<void> {
  await rememberBrowser(secret);
  await setCookie(sessionCookieName(await headers()), secret, SESSION_SECONDS);
}

export async function keepLocale(locale: Locale): Promise<void> {
  await setCookie(LOCALE_COOKIE, locale, SESSION_SECONDS);
}

export async function forgetSession(): Promise<void> {
  await setCookie(sessionCookieName(await headers()), '', 0);
}
