import { fetcher, type HttpUser, signIn, signUpBody } from '@/tests/support/http-user';
import { type Stopwatch, sender } from './stopwatch';

export async function publicRoutes(watch: Stopwatch, url: string, user: HttpUser): Promise<void> {
  const send = sender(watch, fetcher(url));
  for (const path of ['/api/health', '/api/v1/openapi.json', '/manifest.webmanifest']) await send(`GET ${path}`);
  for (const method of ['GET', 'POST', 'PUT', 'PATCH', 'DELETE']) {
    const { status } = await watch.time(`${method} /api/[...unknown]`, () => fetcher(url)('/api/none', { method }));
    if (status !== 404) throw new Error(`An unknown address gave ${status}`);
  }
  await send('POST /api/sign-up', { json: signUpBody() });
  const cookie = await watch.time('POST /api/auth/[...nextauth] (sign in)', () => signIn(url, user));
  if (!cookie) throw new Error('Sign-in gave no session');
  await send('GET /api/auth/[...nextauth]', { id: 'session', note: 'session', headers: { cookie } });
}
