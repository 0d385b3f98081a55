import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { expense } from '@/tests/support/assistant';
import { routesIn } from '@/tests/support/entry-points';
import { chat } from '@/tests/support/frame-stream';
import { withToken } from '@/tests/support/http-user';
import { expect, test } from '@/tests/support/test';

test('the OpenAPI document covers every route, with the schemas that check it', async ({ app }) => {
  const document = await (await fetch(`${app.url}/api/v1/openapi.json`)).json();
  const served = routesIn('app/api/v1').filter((route) => !route.includes('openapi'));
  const documented = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('{id}', '[id]')}`),
  );
  expect(documented.sort()).toEqual(served.sort());
  const { get, post } = document.paths['/api/v1/transactions'];
  expect(get.parameters).toContainEqual(
    expect.objectContaining({ name: 'limit', schema: expect.objectContaining({ maximum: 100 }) }),
  );
  expect(post.requestBody.content['application/json'].schema.required).toEqual(['date', 'type', 'amount']);
});

test('every route’s real answer fits the schema that the document gives it', async ({ app, user, newUser }) => {
  const published = await (await fetch(`${app.url}/api/v1/openapi.json`)).text();
  const { paths, components } = JSON.parse(published.replaceAll('#/components/schemas/', '#/$defs/'));
  const unseen = new Set(Object.values(paths).flatMap((methods) => Object.values(methods)));
  const api = async (line, json?, caller = user, body?) => {
    const [method, path] = line.split(' ');
    const response = await caller.fetch(`/api/v1${path}`, { method, json, ...(body && { body }) });
    const template = path.split('?')[0].replace(/\/(\d+|[\w-]{36})(?=\/|$)/, '/{id}');
    const operation = paths[`/api/v1${template}`][method.toLowerCase()];
    if (response.ok) unseen.delete(operation);
    const { content = {}, headers = {} } = operation.responses[response.ok ? response.status : 'default'];
    expect(response.headers.has('Change-Id'), line).toBe('Change-Id' in headers);
    if (response.status === 204) return expect(content).toEqual({});
    const { schema } = content[response.headers.get('content-type').split(';')[0]];
    if (!schema) return response.text();
    const answer = await response.json();
    const checker = z.fromJSONSchema({ ...schema, $defs: components.schemas });
    expect(checker.safeParse(answer).error?.issues, line).toBeUndefined();
    expect(checker.safeParse({ ...answer, undocumented: true }).success, line).toBe(false);
    return answer;
  };

  await api('PATCH /settings', { calendar: 'jalali' });
  const account = await api('POST /accounts', { name: 'Dollars', currency: 'USD', opening_balance: '-10' });
  await api(`PATCH /accounts/${account.id}`, { balance: '90' });
  const rate = await api('POST /rates', { currency: 'USD', rate: '3.75' });
  const pets = await api('POST /categories', { name: 'Pets' });
  await api(`PATCH /categories/${pets.id}`, { name: 'Cats' });
  const rule = await api('POST /rules', { text: 'vet', category: 'Health' });
  await api('POST /budgets', { category: 'Coffee', amount: '100' });
  const item = await api('POST /recurring', { type: 'expense', amount: '30', category: 'Coffee', frequency: 'weekly' });
  await api(`PATCH /recurring/${item.id}`, { amount: '35' });
  const split = ['Coffee', 'Gifts'].map((category) => ({ amount: '6.25', category }));
  const row = await api('POST /transactions', expense({ category: undefined, split }));
  await api(`PATCH /transactions/${row.id}`, { description: 'Market' });
  const transfer = expense({ type: 'transfer', category: undefined, to_account: 'Dollars', to_amount: '3' });
  const { created_ids } = await api('POST /transactions/batch', { transactions: [expense(), transfer] });
  await api('PATCH /transactions/batch', { updates: [{ id: created_ids[0], amount: '1' }] });
  const { change_id } = await api(`DELETE /transactions/batch?ids=${created_ids[0]}`);
  await api(`POST /changes/${change_id}/undo`);
  await api('POST /imports', undefined, user, 'Date,Description,Amount\n2026-07-15,Tea,-4.00\n');
  const conversationId = randomUUID();
  await chat(user, { message: 'coffee 18', conversationId, interpreter: true });
  await api(`PATCH /conversations/${conversationId}`, { title: 'Coffee' });
  const token = await api('POST /tokens', { name: 'Old', scope: 'read', expires_in_days: 1 });
  await api('PATCH /settings', { write_mode: 'ask' });
  const waiting = await api('POST /transactions', expense(), await withToken(app.url, user, 'write'));

  for (const path of [
    ...'accounts categories rules budgets recurring rates changes approvals settings tokens export'.split(' '),
    'conversations',
    `conversations/${conversationId}`,
    'transactions?period=2026&currency=SAR',
    `transactions/${row.id}`,
    `changes/${change_id}`,
    'reports/summary?group_by=account&search=latte&type=expense',
    'reports/summary?group_by=month&by_category=true&compare=true&period=2026',
    'reports/balance',
  ]) {
    expect(await api(`GET /${path}`), path).not.toHaveProperty('error');
  }
  await api(`POST /approvals/${waiting.approval_id}`, { decision: 'approve' });
  await api('POST /backup', undefined, await newUser(), await api('GET /backup'));
  expect(await api('DELETE /transactions/999999999')).toHaveProperty('error.data.not_found');
  const spare = await api('POST /accounts', { name: 'Spare' });
  const doomed = { accounts: spare, categories: pets, rules: rule, rates: rate, recurring: item, tokens: token };
  for (const [list, { id }] of Object.entries({
    ...doomed,
    transactions: row,
    conversations: { id: conversationId },
  })) {
    await api(`DELETE /${list}/${id}`);
  }
  expect([...unseen].map(({ operationId }) => operationId)).toEqual([]);
});
