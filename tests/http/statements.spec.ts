import { readFileSync } from 'node:fs';
import { withToken } from '@/tests/support/http-user';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

const fixture = (name: string): Buffer => readFileSync(`tests/fixtures/statements/${name}`);
const twins = fixture('same-day-twins.csv');
const post = (caller, path: string, body) => caller.fetch(path, { method: 'POST', body });
const count = async (user): Promise<number> =>
  (await (await user.fetch('/api/v1/export')).text()).trim().split('\r\n').length - 1;

function form(file: Buffer, options: object): FormData {
  const data = new FormData();
  data.set('file', new Blob([file]), 'statement.csv');
  data.set('options', JSON.stringify(options));
  return data;
}

test('imports a file once, as the body or in a form', async ({ user }) => {
  expect(await (await post(user, '/api/v1/imports?account=Main account', twins)).json()).toMatchObject({
    imported: 3,
    duplicates: 0,
  });
  expect(await (await post(user, '/api/v1/imports', form(twins, {}))).json()).toMatchObject({
    imported: 0,
    duplicates: 3,
  });
  expect(await (await post(user, '/api/v1/imports', fixture('sa-alrajhi-style.xlsx'))).json()).toMatchObject({
    imported: 4,
    balance_check: 'holds',
  });
});

test('names the cause of each refusal, and imports nothing', async ({ user }) => {
  const ambiguous = fixture('day-month-ambiguous.qif');
  for (const [query, body, status, cause] of [
    ['', ambiguous, 422, 'date_order'],
    ['', fixture('decimal-comma.csv'), 422, 'EUR'],
    ['', '%PDF-1.7', 422, 'PDF'],
    ['', '', 422, 'empty'],
    ['', Buffer.alloc(25 * 1024 * 1024 + 1), 413, '25'],
    ['?date_order=dym', ambiguous, 400, 'date_order'],
    ['?account=Nowhere', twins, 400, 'Nowhere'],
  ]) {
    const response = await post(user, `/api/v1/imports${query}`, body);
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
  }
  expect(await count(user)).toBe(0);
  expect((await (await post(user, '/api/v1/imports?date_order=dmy', ambiguous)).json()).imported).toBe(2);
});

test('a token imports only with write scope, and not while writes need approval', async ({ app, user }) => {
  const [reader, writer] = [await withToken(app.url, user, 'read'), await withToken(app.url, user, 'write')];
  expect((await post(reader, '/api/v1/imports', twins)).status).toBe(403);
  expect((await post(writer, '/api/v1/imports', twins)).status).toBe(200);
  expect((await post(writer, '/api/v1/backup', '{}')).status).toBe(401);
  expect((await post(writer, '/api/imports/confirm', form(twins, {}))).status).toBe(401);

  await user.fetch('/api/v1/settings', { method: 'PATCH', json: { write_mode: 'ask' } });
  const refused = await post(writer, '/api/v1/imports', fixture('formula-text.csv'));
  expect([refused.status, await refused.text()]).toEqual([403, expect.stringContaining('/import')]);
  expect(await count(reader)).toBe(3);
});

test('an export and a backup carry the rows to another user', async ({ user, newUser }) => {
  await post(user, '/api/v1/imports', fixture('formula-text.csv'));
  const expected = await (await user.fetch('/api/v1/export?format=csv')).text();
  for (const [from, to] of [
    ['/api/v1/export?format=xlsx', '/api/v1/imports'],
    ['/api/v1/backup', '/api/v1/backup'],
  ]) {
    const [download, other] = [await user.fetch(from), await newUser()];
    expect(download.headers.get('content-disposition')).toMatch(/^attachment; filename="daftar-/);
    expect((await post(other, to, await download.arrayBuffer())).status).toBe(200);
    expect(await (await other.fetch('/api/v1/export')).text()).toBe(expected);
  }
});

test('a saved chat is restored with its cards, under new ids and with nothing to undo', async ({
  user,
  newUser,
  provider,
}) => {
  const transactions = [{ date: '2025-03-10', type: 'expense', amount: '5' }];
  const { message } = await provider.script([
    { reasoning: 'private', calls: [{ name: 'CreateTransactions', arguments: { transactions } }] },
    { text: 'Added it.' },
  ]);
  await (await user.fetch('/assistant/stream', { json: { message, conversationId: crypto.randomUUID() } })).text();
  const [backup, other] = [await (await user.fetch('/api/v1/backup')).text(), await newUser()];
  expect(backup).not.toContain('private');
  expect((await post(other, '/api/v1/backup', backup)).status).toBe(200);

  const get = async (path: string) => (await other.fetch(`/api/v1/${path}`)).json();
  const { messages } = await get(`conversations/${(await get('conversations?search=added')).conversations[0].id}`);
  expect(messages.map(({ content }) => content)).toEqual([message, 'Added it.']);
  const { data } = messages[1].frames.find(({ type }) => type === 'tool_result');
  expect([data.created_ids, data.change_id]).toEqual([[(await get('transactions')).transactions[0].id], undefined]);
});

test(
  secondUser(
    'POST /api/v1/imports',
    'POST /api/imports/preview',
    'POST /api/imports/confirm',
    'GET /api/v1/export',
    'GET /api/v1/backup',
    'POST /api/v1/backup',
  ),
  async ({ user, newUser }) => {
    const other = await newUser();
    await post(user, '/api/v1/imports', twins);
    const backup = await (await user.fetch('/api/v1/backup')).json();
    const account = String(backup.accounts[0].id);

    expect((await post(other, `/api/v1/imports?account=${account}`, twins)).status).toBe(404);
    expect((await post(other, '/api/imports/preview', form(twins, { account }))).status).toBe(404);
    expect(await (await post(other, '/api/imports/confirm', form(twins, { account }))).text()).toContain('NOT_FOUND');
    const accepted = [`match:2:${backup.transactions[0].id}`];
    expect(await (await post(other, '/api/imports/confirm', form(twins, { accepted }))).text()).toContain('CONFLICT');
    expect((await (await post(other, '/api/imports/preview', form(twins, {}))).json()).reading).toMatchObject({
      count: 3,
      offers: [],
    });
    expect((await other.fetch(`/api/v1/export?account=${account}`)).status).toBe(404);
    expect(await count(other)).toBe(0);

    const own = await (await other.fetch('/api/v1/backup')).json();
    expect(own.transactions).toEqual([]);
    expect((await other.fetch('/api/v1/backup', { json: { ...own, transactions: backup.transactions } })).status).toBe(
      422,
    );
    expect([await count(user), await count(other)]).toEqual([3, 0]);
  },
);
