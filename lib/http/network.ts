import { config } from '@/lib/config/config';
import { type RequestHeaders, valuesOf } from './request-headers';

const LOOPBACK = /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i;
const ADDRESS_HEADERS = ['x-forwarded-for', 'x-real-ip', 'cf-connecting-ip'];

/** Whether the settings alone say that strangers may reach this server. */
export function isPublicHost(): boolean {
  const { APP_URL, HOST, onVercel } = config();
  return Boolean(APP_URL) || onVercel || !LOOPBACK.test(HOST);
}

/** Whether nothing in the request says that it came from, or was addressed to, another machine. */
export function isLocalRequest(headers: RequestHeaders): boolean {
  const hosts = ['host', 'x-forwarded-host'].flatMap((name) => valuesOf(headers, name));
  const addresses = ADDRESS_HEADERS.flatMap((name) => valuesOf(headers, name));
  return (
    !headers.has('forwarded') &&
    hosts.every((host) => LOOPBACK.test(host.replace(/:\d+$/, ''))) &&
    addresses.every((address) => LOOPBACK.test(address))
  );
}

/** The address that the nearest proxy saw. With no proxy a client can forge it, so no limit rests on it alone. */
export function clientAddress(headers: RequestHeaders): string {
  return valuesOf(headers, 'x-forwarded-for').at(-1) ?? '';
}
