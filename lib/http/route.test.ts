import { expect, test } from 'vitest';
import { readBytes, readJson } from './body';
import { ownPath } from './origin';
import { publicRoute } from './route';

const post = (handle, init) =>
  publicRoute(handle)(new Request('http://localhost/api/test', { method: 'POST', duplex: 'half', ...init }));

test('an exception’s text never reaches the caller, who is told in their own language', async () => {
  const response = await post(() => Promise.reject(new Error('select secret')), {
    headers: { 'accept-language': 'de, en;q=0.2, fa-IR;q=0.8' },
  });
  expect(response.status).toBe(500);
  expect(await response.json()).toEqual({ error: { code: 'INTERNAL', message: expect.stringMatching(/^[^a-z]+$/) } });
});

test('a body of unknown length is refused once it passes the limit', async () => {
  const echo = async ({ request, t }) => new Response(await readBytes(request, t, 4096));
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1000)) });
  expect((await post(echo, { body: endless })).status).toBe(413);
  expect(await (await post(echo, { body: 'x'.repeat(4096) })).text()).toHaveLength(4096);
});

test.each([
  ['', 400],
  ['{"a":', 400],
  [Uint8Array.of(34, 0xff, 34), 400],
  ['\ufeff{"a":1}', 200],
])('the JSON body %j gives %i', async (body, status) => {
  expect((await post(async ({ request, t }) => Response.json(await readJson(request, t)), { body })).status).toBe(
    status,
  );
});

test.each([
  ['/budgets?period=2026-07', '/budgets?period=2026-07'],
  ['http://localhost/rules', '/rules'],
  ...[
    'https://other.example/',
    '//other.example',
    '/\\other.example',
    '/.//other.example',
    'javascript:1',
    '/sign-in',
    null,
  ].map((address) => [address, '/']),
])('after signing in, %s leads to %s', (address, path) => {
  expect(ownPath(address, new Headers({ host: 'localhost' }))).toBe(path);
});
