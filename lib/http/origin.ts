import { config } from '@/lib/config/config';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { type RequestHeaders, valuesOf } from './request-headers';

/** Read from the headers, since Next rewrites 127.0.0.1 in `request.url` to localhost, another cookie host. */
function requestedOrigin(headers: RequestHeaders): string {
  const protocol = valuesOf(headers, 'x-forwarded-proto')[0] === 'https' ? 'https' : 'http';
  const host = valuesOf(headers, 'x-forwarded-host')[0] ?? headers.get('host');
  return URL.parse(`${protocol}://${host}`)?.origin ?? 'http://localhost';
}

/** The address at which the user's browser knows the app. */
export function publicOrigin(headers: RequestHeaders): string {
  const { APP_URL } = config();
  return APP_URL ? new URL(APP_URL).origin : requestedOrigin(headers);
}

export function isHttps(headers: RequestHeaders): boolean {
  return publicOrigin(headers).startsWith('https:');
}

export function changesState(method: string): boolean {
  return !['GET', 'HEAD', 'OPTIONS'].includes(method);
}

/** Browsers send one of these two headers with every write. A request with neither was not made by a web page. */
function isFromOwnOrigin(headers: RequestHeaders): boolean {
  const origin = headers.get('origin');
  if (!['same-origin', 'none', null].includes(headers.get('sec-fetch-site'))) return false;
  if (origin === null) return true;
  const requested = requestedOrigin(headers);
  // A proxy that ends TLS does not always say so.
  return [requested, requested.replace('http:', 'https:'), publicOrigin(headers)].includes(origin);
}

/** Whether the request would change state on behalf of another site's page. */
export function isForeignWrite({ method, headers }: Request): boolean {
  return changesState(method) && !isFromOwnOrigin(headers);
}

export function foreignOrigin(t: Translator): Refusal {
  return new Refusal('FORBIDDEN', t('auth.http.foreignOrigin'));
}

/** A page of ours to go to next. Any other address gives the home page, so that a link cannot lead a user away. */
export function ownPath(address: unknown, headers: RequestHeaders): string {
  const origin = publicOrigin(headers);
  const url = typeof address === 'string' ? URL.parse(address, origin) : null;
  return url?.origin === origin && !/^\/(\/|api\/|sign-in|sign-up)/.test(url.pathname)
    ? url.pathname + url.search
    : '/';
}
