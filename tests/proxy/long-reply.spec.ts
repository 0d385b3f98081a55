import { creating, expense } from '@/tests/support/assistant';
import { expect, test } from '@/tests/support/test';
import { startNginx } from './nginx';

test.use({ ignoreHTTPSErrors: true });

let nginx: Awaited<ReturnType<typeof startNginx>>;
test.beforeAll(async ({ app }) => {
  nginx = await startNginx(app.url);
});
test.afterAll(() => nginx.stop());

async function signInThroughProxy(page, user) {
  await expect(() => page.goto(`${nginx.url}/transactions`)).toPass();
  await page.locator('input[name=email]').fill(user.email);
  await page.locator('input[name=password]').fill(user.password);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${nginx.url}/transactions`);
}

test('a reply of several steps and over 60 s completes through nginx, with pings', async ({ page, user, provider }) => {
  test.setTimeout(240_000);
  const script = await provider.script([
    { waitMs: 21_000, ...creating(expense({ description: 'slow' })) },
    { waitMs: 21_000, calls: [{ name: 'ListTransactions', arguments: {} }] },
    { waitMs: 21_000, text: ['You have ', '{{data.total_count}}.'], holdAfter: 1 },
  ]);
  await signInThroughProxy(page, user);

  await page.evaluate(async (message) => {
    const headers = { 'content-type': 'application/json' };
    const { body } = await fetch('/assistant/stream', { method: 'POST', headers, body: JSON.stringify({ message }) });
    window.received = '';
    const write = (text) => {
      window.received += text;
    };
    window.ended = body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  }, script.message);

  // The provider holds the rest back, so a proxy that buffered would never show this.
  await expect.poll(() => page.evaluate(() => window.received), { timeout: 120_000 }).toContain('You have');
  await script.release();
  const stream = await page.evaluate(() => window.ended.then(() => window.received));
  const events = [...stream.matchAll(/^: (ping)|"type":"(tool_result|text|error|done)"/gm)].map(
    (match) => match[1] ?? match[2],
  );
  expect(events.join(' ')).toMatch(/^(ping )+tool_result (ping )+tool_result (ping )+(text )+done$/);
});

test('through nginx, cookies are secure and a large body is for the app to judge', async ({ page, user }) => {
  await signInThroughProxy(page, user);
  const session = (await page.context().cookies()).find((cookie) => cookie.name.includes('session-token'));
  expect(session).toMatchObject({ secure: true, httpOnly: true });

  const response = await page.request.post(`${nginx.url}/api/v1/imports`, { data: Buffer.alloc(12_000_000) });
  expect(response.status()).toBeLessThan(500);
  expect(response.status()).not.toBe(413);
  expect(await response.json()).toHaveProperty('error.code');
});
