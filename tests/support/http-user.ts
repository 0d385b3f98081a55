import { randomUUID } from 'node:crypto';

export const PASSWORD = 'correct horse battery';

/** `json` is sent as the body, and makes the method POST unless another is named. */
export type Fetch = (path: string, init?: RequestInit & { json?: unknown }) => Promise<Response>;

export interface HttpUser {
  id: string;
  name: string;
  email: string;
  password: string;
  /** The value of a `Cookie` header. */
  cookie: string;
  fetch: Fetch;
}

/** A `fetch` for paths on one instance. It follows no redirect. */
export function fetcher(url: string, always: Record<string, string> = {}): Fetch {
  return (path, { json, ...init } = {}) => {
    const headers = new Headers({ ...always, ...(json !== undefined && { 'content-type': 'application/json' }) });
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);
    const withBody = json !== undefined && { method: 'POST', body: JSON.stringify(json) };
    return fetch(url + path, { redirect: 'manual', ...withBody, ...init, headers });
  };
}

export function cookiesOf(response: Response): string {
  const pairs = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  return pairs.join('; ');
}

/** Posts one of next-auth's forms, with its CSRF token. */
export async function postAuthForm(url: string, path: string, fields: object, cookie = ''): Promise<Response> {
  const csrf = await fetch(`${url}/api/auth/csrf`);
  return fetcher(url)(`/api/auth/${path}`, {
    method: 'POST',
    headers: { cookie: `${cookiesOf(csrf)}; ${cookie}` },
    body: new URLSearchParams({ ...(await csrf.json()), ...fields }),
  });
}

/** Gives the new session's cookie, or nothing if it was refused. */
export async function signIn(
  url: string,
  fields: { email: string; password: string; code?: string },
): Promise<string | undefined> {
  const { email, password, code = '' } = fields;
  const response = await postAuthForm(url, 'callback/credentials', { email, password, code });
  return /[\w.-]*session-token=\w+/.exec(cookiesOf(response))?.[0];
}

export function signUpBody(fields: object = {}): { name: string; email: string; password: string } {
  const defaults = { locale: 'en', time_zone: 'Asia/Riyadh', currency: 'SAR' };
  return { name: 'Test user', email: `${randomUUID()}@example.test`, password: PASSWORD, ...defaults, ...fields };
}

/** A new, signed-in user. An instance's first is its admin; later ones need `ALLOW_SIGNUP` or an `invitation`. */
export async function signUp(url: string, fields: object = {}): Promise<HttpUser> {
  const body = signUpBody(fields);
  const response = await fetcher(url)('/api/sign-up', { json: body });
  if (response.status !== 201) throw new Error(`Sign-up gave ${response.status}: ${await response.text()}`);
  const cookie = await signIn(url, body);
  if (!cookie) throw new Error('Sign-in gave no session');
  return { ...body, id: (await response.json()).id, cookie, fetch: fetcher(url, { cookie }) };
}

/** A personal token of this user's, and a `fetch` that sends it in place of the cookie. */
export async function withToken(
  url: string,
  user: HttpUser,
  scope: 'read' | 'write',
): Promise<{ id: string; token: string; fetch: Fetch }> {
  const { id, token } = await (await user.fetch('/api/v1/tokens', { json: { name: 'Test', scope } })).json();
  return { id, token, fetch: fetcher(url, { authorization: `Bearer ${token}` }) };
}
