import { config } from '@/lib/config/config';

export type RequestHeaders = Pick<Headers, 'get' | 'has'>;

const LOOPBACK = /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i;
const ADDRESS_HEADERS = ['x-forwarded-for', 'x-real-ip', 'cf-connecting-ip'];

function values(headers: RequestHeaders, name: string): string[] {
  return (headers.get(name) ?? '')
    .split(',')
    .map((value) => value.trim())
    .filter(Boolean);
}

/** Read from the headers, since Next rewrites 127.0.0.1 in `request.url` to localhost, another cookie host. */
function requestedOrigin(headers: RequestHeaders): string {
  const protocol = values(headers, 'x-forwarded-proto')[0] === 'https' ? 'https' : 'http';
  const host = values(headers, 'x-forwarded-host')[0] ?? headers.get('host');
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
export function isFromOwnOrigin(headers: RequestHeaders): boolean {
  const origin = headers.get('origin');
  if (!['same-origin', 'none', null].includes(headers.get('sec-fetch-site'))) return false;
  if (origin === null) return true;
  const requested = requestedOrigin(headers);
  // A proxy that ends TLS does not always say so.
  return [requested, requested.replace('http:', 'https:'), publicOrigin(headers)].includes(origin);
}

/** Whether the settings alone say that strangers may reach this server. */
export function isPublicHost(): boolean {
  const { APP_URL, HOST, onVercel } = config();
  return Boolean(APP_URL) || onVercel || !LOOPBACK.test(HOST);
}

/** Whether nothing in the request says that it came from, or was addressed to, another machine. */
export function isLocalRequest(headers: RequestHeaders): boolean {
  const hosts = ['host', 'x-forwarded-host'].flatMap((name) => values(headers, name));
  const addresses = ADDRESS_HEADERS.flatMap((name) => values(headers, name));
  return (
    !headers.has('forwarded') &&
    hosts.every((host) => LOOPBACK.test(host.replace(/:\d+$/, ''))) &&
    addresses.every((address) => LOOPBACK.test(address))
  );
}

/** The address that the nearest proxy saw. With no proxy a client can forge it, so no limit rests on it alone. */
export function clientAddress(headers: RequestHeaders): string {
  return values(headers, 'x-forwarded-for').at(-1) ?? '';
}

/** A page of ours to go to next. Any other address gives the home page, so that a link cannot lead a user away. */
export function ownPath(address: unknown, headers: RequestHeaders): string {
  const origin = publicOrigin(headers);
  const url = typeof address === 'string' ? URL.parse(address, origin) : null;
  return url?.origin === origin && !/^\/(\/|api\/|sign-in|sign-up)/.test(url.pathname)
    ? url.pathname + url.search
    : '/';
}
