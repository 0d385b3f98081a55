import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { withToken } from '@/tests/support/http-user';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

const add = { transactions: [{ date: '2026-07-15', type: 'expense', amount: '18', description: 'secret' }] };

async function connect(app, user, scope, options) {
  const { token, id } = await withToken(app.url, user, scope);
  const client = new Client({ name: 'test', version: '1' }, options);
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL('/api/mcp', app.url), { requestInit }));
  const call = async (name, input) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    return { ...structuredContent, isError };
  };
  return { client, call, id };
}

for (const mode of ['legacy', 'auto']) {
  test(`the official client lists and runs the tools (${mode} negotiation)`, async ({ app, user }) => {
    const { client, call } = await connect(app, user, 'write', { versionNegotiation: { mode } });
    const annotations = Object.fromEntries(
      (await client.listTools()).tools.map((tool) => [tool.name, tool.annotations]),
    );
    expect(annotations).toMatchObject({
      ListTransactions: { readOnlyHint: true, destructiveHint: false },
      CreateTransactions: { readOnlyHint: false, destructiveHint: false },
      DeleteTransactions: { readOnlyHint: false, destructiveHint: true },
    });
    expect(await call('CreateTransactions', add)).toMatchObject({ ok: true, isError: false });
    expect((await call('ListTransactions')).data.sum_amount).toBe('18.00');
    expect((await call('GetOverview', { of: 'changes' })).data.changes).toMatchObject([{ source: 'mcp' }]);
    expect(await call('CreateTransactions', { transactions: [{}] })).toMatchObject({
      isError: true,
      code: 'INVALID_ARGUMENTS',
    });
    expect(await call('DropEverything', {})).toMatchObject({ isError: true, code: 'UNKNOWN_TOOL' });
  });
}

test('a write that is sent again under its key is made once', async ({ app, user }) => {
  const { client, call } = await connect(app, user, 'write');
  const { tools } = await client.listTools();
  expect(tools.filter((tool) => tool.inputSchema.properties.idempotency_key)).toEqual(
    tools.filter((tool) => !tool.annotations.readOnlyHint),
  );
  const keyed = { ...add, idempotency_key: 'one' };
  const tries = await Promise.all([call('CreateTransactions', keyed), call('CreateTransactions', keyed)]);
  expect(tries.map(({ repeated }) => repeated).sort()).toEqual([true, undefined]);
  expect(tries[0].data).toEqual(tries[1].data);
  const { created_ids: ids } = tries[0].data;
  expect(await call('DeleteTransactions', { ids, idempotency_key: 'one' })).toMatchObject({ code: 'CONFLICT' });
  expect(await call('CreateTransactions', { ...add, idempotency_key: 'k'.repeat(151) })).toMatchObject({
    code: 'INVALID_ARGUMENTS',
    field: 'idempotency_key',
  });
  for (const idempotency_key of ['two', '', '', null]) await call('CreateTransactions', { ...add, idempotency_key });
  expect((await call('ListTransactions')).data.total_count).toBe(5);
});

test('a read token neither sees nor runs a write', async ({ app, user }) => {
  const { client, call } = await connect(app, user, 'read');
  expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual([
    'ListTransactions',
    'SummarizeTransactions',
    'GetOverview',
  ]);
  expect(await call('CreateTransactions', add)).toMatchObject({ isError: true, code: 'UNKNOWN_TOOL' });
  expect((await call('ListTransactions')).data.total_count).toBe(0);
});

test('a cookie or a revoked token is 401', async ({ app, user }) => {
  expect((await user.fetch('/api/mcp', { json: {} })).status).toBe(401);
  const token = await withToken(app.url, user, 'read');
  await user.fetch(`/api/v1/tokens/${token.id}`, { method: 'DELETE' });
  expect((await token.fetch('/api/mcp', { json: {} })).status).toBe(401);
});

test('in ask mode a write waits for approval in the app', async ({ app, user }) => {
  await user.fetch('/api/v1/settings', { method: 'PATCH', json: { write_mode: 'ask' } });
  const { call } = await connect(app, user, 'write');
  const waiting = await call('CreateTransactions', add);
  expect(waiting).toMatchObject({ ok: false, code: 'APPROVAL_PENDING', isError: false });
  expect((await call('ListTransactions')).data.total_count).toBe(0);
  const { approval_id, idempotency_key } = waiting.data;
  const reordered = add.transactions.map((row) => Object.fromEntries(Object.entries(row).reverse()));
  const again = () => call('CreateTransactions', { idempotency_key, transactions: reordered });
  expect(await again()).toMatchObject({ code: 'APPROVAL_PENDING', data: { approval_id } });
  await user.fetch(`/api/v1/approvals/${approval_id}`, { json: { decision: 'approve' } });
  expect(await again()).toMatchObject({ ok: true, repeated: true });
  expect((await call('ListTransactions')).data.total_count).toBe(1);
});

test(secondUser('POST /api/mcp'), async ({ app, user, newUser }) => {
  const [first, second] = [await connect(app, user, 'write'), await connect(app, await newUser(), 'write')];
  const { created_ids: ids, change_id } = (await first.call('CreateTransactions', add)).data;
  expect(await second.call('DeleteTransactions', { ids })).toMatchObject({
    code: 'NOT_FOUND',
    data: { not_found: ids },
  });
  expect(await second.call('UndoChange', { change_id })).toMatchObject({ code: 'NOT_FOUND' });
  const lists = await Promise.all([first, second, first, second].map(({ call }) => call('ListTransactions')));
  expect(lists.map(({ data }) => data.total_count)).toEqual([1, 0, 1, 0]);
});
