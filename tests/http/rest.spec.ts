import { fetcher, withToken } from '@/tests/support/http-user';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

const coffee = { date: '2026-07-15', type: 'expense', amount: '18', category: 'Coffee' };

/** `api('PATCH /transactions/1', body)` gives the status and the body's fields. */
const client = (who) => async (line, json, headers) => {
  const [method, path] = line.split(' ');
  const response = await who.fetch(`/api/v1${path}`, { method, json, headers });
  return { ...(response.status !== 204 && (await response.json())), http: response.status };
};

test('transactions: add, list, change, delete and undo', async ({ user }) => {
  const api = client(user);
  const row = await api('POST /transactions', { ...coffee, amount: '١٨٫٥' });
  expect(row).toMatchObject({ http: 201, amount: '18.50', currency: 'SAR', category: 'Coffee' });
  await api('POST /transactions/batch', {
    transactions: [
      { ...coffee, category: 'Bills' },
      { ...coffee, category: 'Gifts' },
    ],
  });
  expect(await api('GET /transactions?category=coffee&category=bills&limit=1')).toMatchObject({
    total_count: 2,
    sum_amount: '36.50',
    truncated: true,
  });

  expect(await api(`PATCH /transactions/${row.id}`, { date: '1405-01-01', calendar: 'jalali' })).toMatchObject({
    http: 200,
    date: '2026-03-21',
    amount: '18.50',
  });
  expect((await api(`POST /changes/${row.change_id}/undo`)).http).toBe(409);
  const deleted = await user.fetch(`/api/v1/transactions/${row.id}`, { method: 'DELETE' });
  expect([deleted.status, (await api(`GET /transactions/${row.id}`)).http]).toEqual([204, 404]);
  expect((await api(`POST /changes/${deleted.headers.get('change-id')}/undo`)).http).toBe(200);
  expect(await api(`GET /transactions/${row.id}`)).toMatchObject({ http: 200, date: '2026-03-21' });
});

test('the rest of the ledger works with a token', async ({ app, user }) => {
  const api = client(await withToken(app.url, user, 'write'));
  const account = await api('POST /accounts', { name: 'Dollars', currency: 'USD', opening_balance: '-10' });
  expect(account).toMatchObject({ http: 201, balance: '-10.00' });
  expect(await api(`PATCH /accounts/${account.id}`, { balance: '90' })).toMatchObject({ balance: '90.00' });
  const rate = await api('POST /rates', { currency: 'USD', rate: '3.75' });
  expect((await api('GET /accounts')).combined.amount).toBe('337.50');
  expect((await api(`DELETE /accounts/${account.id}`)).http).toBe(409);

  const pets = await api('POST /categories', { name: 'Pets' });
  const rule = await api('POST /rules', { text: 'vet', category: pets.id });
  await api('POST /budgets', { category: 'pets', amount: '100' });
  const item = await api('POST /recurring', { type: 'expense', amount: '30', description: 'Vet plan' });
  expect((await api('GET /budgets')).budgets).toMatchObject([{ category: 'Pets', left: '70.00' }]);
  expect(await api(`PATCH /recurring/${item.id}`, { amount: '35' })).toMatchObject({
    amount: '35.00',
    frequency: 'monthly',
  });
  expect(await api(`PATCH /categories/${pets.id}`, { merge_into: 'Health' })).toMatchObject({ name: 'Health' });
  expect((await api('GET /reports/summary?group_by=category')).series).toMatchObject([
    { groups: [{ label: 'Health', spending: '30.00' }] },
  ]);
  expect((await api('GET /reports/balance?account=dollars')).series).toMatchObject([
    { points: [{ balance: '90.00' }] },
  ]);
  for (const path of [`rules/${rule.id}`, `recurring/${item.id}`, `rates/${rate.id}`]) {
    expect((await api(`DELETE /${path}`)).http).toBe(204);
    expect((await api(`GET /${path.split('/')[0]}`))[path.split('/')[0]]).toEqual([]);
  }
  expect((await api('GET /changes?limit=1')).changes).toMatchObject([{ operation: 'delete_rate', source: 'api' }]);
});

test('bad input is 400 with the field named, and writes nothing', async ({ user }) => {
  const api = client(user);
  const faults = [
    ['POST /transactions', { ...coffee, amount: '1.005' }, 'amount'],
    ['POST /transactions', { ...coffee, date: 'today' }, 'date'],
    ['POST /transactions', { ...coffee, colour: 'red' }, 'colour'],
    [
      'POST /transactions/batch',
      { transactions: [coffee, { ...coffee, category: 'Yachts' }] },
      'transactions.1.category',
    ],
    ['POST /accounts', { name: 'Gold', currency: 'XXX' }, 'currency'],
    ['POST /transactions?account=Cash', coffee, 'account'],
    ['DELETE /transactions/1?dry_run=true', undefined, 'dry_run'],
    ['GET /transactions?limit=101', undefined, 'limit'],
    ['GET /transactions?merchant=x', undefined, 'merchant'],
    ['PATCH /settings', { role: 'admin' }, 'role'],
    ['PATCH /settings', { time_zone: 'Mars/Olympus' }, 'time_zone'],
  ];
  for (const [line, body, field] of faults) {
    expect(await api(line, body)).toMatchObject({
      http: 400,
      error: { code: 'INVALID_ARGUMENTS', field, message: expect.stringContaining(field) },
    });
  }
  for (const body of ['{', '[]', 'null'])
    expect((await user.fetch('/api/v1/transactions', { method: 'POST', body })).status).toBe(400);
  for (const id of ['abc', '99999999999', '1e3']) expect((await api(`DELETE /transactions/${id}`)).http).toBe(404);
  expect((await api('GET /changes')).changes).toEqual([]);
});

test('a mistyped address is 404 in the API’s own error shape', async ({ user }) => {
  for (const line of ['GET /transaction', 'POST /changes/1/redo', 'DELETE /budgets/1']) {
    expect(await client(user)(line), line).toMatchObject({ http: 404, error: { code: 'NOT_FOUND' } });
  }
});

test('a read token cannot write, and no token reaches settings or approvals', async ({ app, user }) => {
  const [reader, writer] = [
    client(await withToken(app.url, user, 'read')),
    client(await withToken(app.url, user, 'write')),
  ];
  const answers = [
    await reader('GET /transactions'),
    await reader('POST /transactions', coffee),
    await writer('PATCH /settings', { write_mode: 'direct' }),
    await writer('GET /approvals'),
    await client({ fetch: fetcher(app.url) })('GET /transactions'),
  ];
  expect(answers.map(({ http }) => http)).toEqual([200, 403, 401, 401, 401]);
});

test('an Idempotency-Key writes once, however often and however fast it is sent', async ({ user }) => {
  const api = client(user);
  const key = { 'Idempotency-Key': 'note-1' };
  const answers = await Promise.all(Array.from({ length: 10 }, () => api('POST /transactions', coffee, key)));
  expect(answers).toEqual(Array(10).fill({ ...answers[0], http: 201 }));
  expect((await api('POST /transactions', { ...coffee, amount: '19' }, key)).http).toBe(409);
  expect((await api('GET /transactions')).total_count).toBe(1);
  const remove = () => api(`DELETE /transactions/${answers[0].id}`, undefined, { 'Idempotency-Key': 'note-2' });
  expect([(await remove()).http, (await remove()).http]).toEqual([204, 204]);
});

test('in ask mode a token’s write waits for the user, whose own writes do not', async ({ app, user }) => {
  const [own, api] = [client(user), client(await withToken(app.url, user, 'write'))];
  expect(await own('PATCH /settings', { write_mode: 'ask' })).toMatchObject({ http: 200, write_mode: 'ask' });
  const waiting = await api('POST /transactions', coffee);
  const again = () => api('POST /transactions', coffee, { 'Idempotency-Key': waiting.idempotency_key });
  expect(await again()).toMatchObject({
    http: 202,
    approval_id: waiting.approval_id,
    preview: { rows: [{ after: { amount: '18.00' } }] },
  });
  expect((await api(`POST /approvals/${waiting.approval_id}`, { decision: 'approve' })).http).toBe(401);
  expect((await api('GET /transactions')).total_count).toBe(0);

  const decisions = await Promise.all(
    Array.from({ length: 5 }, () => own(`POST /approvals/${waiting.approval_id}`, { decision: 'approve' })),
  );
  expect(decisions.map(({ http }) => http).sort()).toEqual([200, 409, 409, 409, 409]);
  const row = await again();
  expect(row).toMatchObject({ http: 201, amount: '18.00' });

  const remove = () => api(`DELETE /transactions/${row.id}`, undefined, { 'Idempotency-Key': 'remove' });
  await own(`POST /approvals/${(await remove()).approval_id}`, { decision: 'decline' });
  expect([(await remove()).http, (await own('POST /transactions', coffee)).http]).toEqual([403, 201]);
  await own('PATCH /settings', { write_mode: 'direct' });
  expect((await remove()).http).toBe(403);
  expect((await api('GET /transactions')).total_count).toBe(2);
});

test('a write that waits goes on waiting, though its row or the write mode has changed', async ({ app, user }) => {
  const [own, api] = [client(user), client(await withToken(app.url, user, 'write'))];
  const row = await own('POST /transactions', coffee);
  await own('PATCH /settings', { write_mode: 'ask' });
  const edit = () => api(`PATCH /transactions/${row.id}`, { amount: '1' }, { 'Idempotency-Key': 'edit' });
  const waiting = await edit();
  expect(waiting.http).toBe(202);

  await own(`PATCH /transactions/${row.id}`, { description: 'Latte' });
  expect(await edit()).toEqual(waiting);
  await own('PATCH /settings', { write_mode: 'direct' });
  expect(await edit()).toEqual(waiting);
  await own(`POST /approvals/${waiting.approval_id}`, { decision: 'decline' });
  expect(await own(`GET /transactions/${row.id}`)).toMatchObject({ amount: '18.00' });
});

const LISTS = [
  'transactions',
  'accounts',
  'categories',
  'rules',
  'budgets',
  'recurring',
  'rates',
  'reports/summary',
  'reports/balance',
  'changes',
  'approvals',
  'settings',
  'openapi.json',
];

test(
  secondUser(
    'GET /api/v1/transactions',
    'POST /api/v1/transactions',
    'GET /api/v1/transactions/[id]',
    'PATCH /api/v1/transactions/[id]',
    'DELETE /api/v1/transactions/[id]',
    'POST /api/v1/transactions/batch',
    'PATCH /api/v1/transactions/batch',
    'DELETE /api/v1/transactions/batch',
    'GET /api/v1/accounts',
    'POST /api/v1/accounts',
    'PATCH /api/v1/accounts/[id]',
    'DELETE /api/v1/accounts/[id]',
    'GET /api/v1/categories',
    'POST /api/v1/categories',
    'PATCH /api/v1/categories/[id]',
    'DELETE /api/v1/categories/[id]',
    'GET /api/v1/rules',
    'POST /api/v1/rules',
    'DELETE /api/v1/rules/[id]',
    'GET /api/v1/budgets',
    'POST /api/v1/budgets',
    'GET /api/v1/recurring',
    'POST /api/v1/recurring',
    'PATCH /api/v1/recurring/[id]',
    'DELETE /api/v1/recurring/[id]',
    'GET /api/v1/rates',
    'POST /api/v1/rates',
    'DELETE /api/v1/rates/[id]',
    'GET /api/v1/reports/summary',
    'GET /api/v1/reports/balance',
    'GET /api/v1/changes',
    'GET /api/v1/changes/[id]',
    'POST /api/v1/changes/[id]/undo',
    'GET /api/v1/approvals',
    'POST /api/v1/approvals/[id]',
    'GET /api/v1/settings',
    'PATCH /api/v1/settings',
    'GET /api/v1/openapi.json',
  ),
  async ({ app, user, newUser }) => {
    const [first, second] = [client(user), client(await newUser())];
    const key = { 'Idempotency-Key': 'shared' };
    const account = await first('POST /accounts', { name: 'Secret bank', opening_balance: '777.77' });
    const category = await first('POST /categories', { name: 'Secret hobby' });
    const row = await first('POST /transactions', { ...coffee, amount: '777.77', description: 'secret' }, key);
    const rule = await first('POST /rules', { text: 'secret', category: category.id });
    const item = await first('POST /recurring', { type: 'income', amount: '777.77' });
    const rate = await first('POST /rates', { currency: 'USD', rate: '777.77' });
    await first('POST /budgets', { category: category.id, amount: '777.77' });
    await first('PATCH /settings', { write_mode: 'ask', name: 'Secret name' });
    const { approval_id } = await client(await withToken(app.url, user, 'write'))(`DELETE /transactions/${row.id}`);
    const everything = async (api) => {
      const lists = await Promise.all(LISTS.map((path) => api(`GET /${path}`)));
      expect(lists.map(({ http }) => http)).toEqual(LISTS.map(() => 200));
      return JSON.stringify(lists);
    };
    const before = await everything(first);

    const attempts = [
      [`GET /transactions?account=${account.id}`],
      [`GET /reports/summary?category=${category.id}`],
      [`GET /reports/balance?account=${account.id}`],
      ['POST /transactions', { ...coffee, account: account.id }],
      [`GET /transactions/${row.id}`],
      [`PATCH /transactions/${row.id}`, { amount: '1' }],
      [`DELETE /transactions/${row.id}`],
      ['POST /transactions/batch', { transactions: [{ ...coffee, category: category.id }] }],
      ['PATCH /transactions/batch', { updates: [{ id: row.id, amount: '1' }] }],
      [`DELETE /transactions/batch?ids=${row.id}`],
      [`PATCH /accounts/${account.id}`, { name: 'Mine' }],
      [`DELETE /accounts/${account.id}`],
      [`PATCH /categories/${category.id}`, { name: 'Mine' }],
      [`DELETE /categories/${category.id}`],
      ['POST /rules', { text: 'mine', category: category.id }],
      [`DELETE /rules/${rule.id}`],
      ['POST /budgets', { category: category.id, amount: '1' }],
      ['POST /recurring', { type: 'expense', amount: '1', account: account.id }],
      [`PATCH /recurring/${item.id}`, { amount: '1' }],
      [`DELETE /recurring/${item.id}`],
      [`DELETE /rates/${rate.id}`],
      [`GET /changes/${row.change_id}`],
      [`POST /changes/${row.change_id}/undo`],
      [`POST /approvals/${approval_id}`, { decision: 'approve' }],
    ];
    for (const [line, body] of attempts) expect([line, (await second(line, body)).http]).toEqual([line, 404]);
    for (const [line, body] of [
      ['POST /accounts', { id: account.id, name: 'Mine' }],
      ['POST /categories', { category: category.id, name: 'Mine' }],
      ['POST /rates', { delete_id: rate.id, currency: 'USD', rate: '1' }],
      ['PATCH /settings', { id: user.id, name: 'Mine' }],
    ])
      expect([line, (await second(line, body)).http]).toEqual([line, 400]);
    expect(await second('POST /transactions', coffee, key)).toMatchObject({ http: 201, amount: '18.00' });

    expect(await everything(second)).not.toMatch(/secret|777\.77/i);
    expect(await everything(first)).toBe(before);
  },
);
