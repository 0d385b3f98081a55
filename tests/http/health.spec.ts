import { expect, test } from '@/tests/support/app';

test('the health check answers anyone once the database does', async ({ request }) => {
  const response = await request.get('/api/health');
  expect(response.status()).toBe(200);
  expect(await response.json()).toEqual({ status: 'ok' });
});
