import { describe, expect, test } from 'vitest';
import { committedCalls } from '@/lib/ledger/changes/attempt-write';
import { undoRequest } from '@/lib/ledger/changes/undo-change';
import { readLedger } from '@/lib/ledger/session';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { READ_TOOLS, TOOLS } from './registry';
import { runTool } from './run-tool';

useDatabase();

const coffee = { date: '2026-07-15', type: 'expense', amount: '18', category: 'Coffee' };
const count = async (user) => (await user.tool('ListTransactions')).data.total_count;

test('an unknown name gets the nearest real ones, and a reader knows no write', async () => {
  const user = await newUser({ write_mode: 'ask' });
  const misspelt = await user.tool('create_transaction', { transactions: [coffee] });
  expect(misspelt).toMatchObject({ ok: false, code: 'UNKNOWN_TOOL' });
  expect(misspelt.data.nearest[0]).toBe('CreateTransactions');
  const child = await user.tool('CreateTransactions', { transactions: [coffee] }, { tools: READ_TOOLS });
  expect(child.code).toBe('UNKNOWN_TOOL');
  expect(child.hint).not.toContain('Create');
});

test('schemas hold only what every provider takes', () => {
  const walk = (schema) => [
    schema,
    ...[schema.items, ...Object.values(schema.properties ?? {})].filter(Boolean).flatMap(walk),
  ];
  const nodes = TOOLS.flatMap((tool) => walk(tool.parameters));
  expect(new Set(nodes.flatMap(Object.keys))).toEqual(
    new Set(['type', 'description', 'enum', 'items', 'properties', 'required']),
  );
  expect(new Set(nodes.map((node) => node.type))).toEqual(new Set(['object', 'array', 'string', 'integer', 'boolean']));
});

test('a second user’s ids and names reach nothing, through any tool', async () => {
  const [first, second] = [await newUser(), await newUser()];
  const made = async (name, input) => (await first.tool(name, input)).data;
  const { account } = await made('SaveAccount', { name: 'Secret bank', opening_balance: '777' });
  const { category } = await made('SaveCategory', { name: 'Secret hobby' });
  const { rule } = await made('SaveRule', { text: 'secret', category: category.id });
  const { rate } = await made('SetRate', { currency: 'USD', rate: '777' });
  const { recurring } = await made('SaveRecurring', { type: 'expense', amount: '777', next_date: '2199-01-01' });
  await made('SetBudget', { category: category.id, amount: '777' });
  const {
    created_ids: [id],
    change_id,
  } = await first.add({ amount: '777', description: 'secret' });
  const subjects = TOOLS.find((tool) => tool.name === 'GetOverview').parameters.properties.of.enum;
  const everything = async (user) => {
    const results = [await user.tool('ListTransactions'), await user.tool('SummarizeTransactions')];
    for (const of of subjects) results.push(await user.tool('GetOverview', { of }));
    expect(results.filter((result) => !result.ok)).toEqual([]);
    return JSON.stringify(results);
  };
  const before = await everything(first);

  const attempts = {
    ListTransactions: [{ account: account.id }, { category: category.id }],
    SummarizeTransactions: [{ account: account.id }, { category: category.id }],
    GetOverview: [],
    CreateTransactions: [
      { account: account.id },
      { category: category.id },
      { type: 'transfer', category: null, to_account: account.id },
    ].map((fields) => ({ transactions: [{ ...coffee, ...fields }] })),
    UpdateTransactions: [{ updates: [{ id, amount: '1' }] }],
    DeleteTransactions: [{ ids: [id] }],
    SaveAccount: [
      { account: account.id, balance: '1' },
      { account: account.id, delete: true },
    ],
    SetBudget: [{ category: category.id, amount: '1' }],
    SaveRecurring: [
      { id: recurring.id, amount: '1' },
      { id: recurring.id, delete: true },
    ],
    SaveCategory: [
      { category: category.id, name: 'Mine' },
      { category: 'Coffee', merge_into: category.id },
    ],
    SaveRule: [{ delete_id: rule.id }, { text: 'mine', category: category.id }],
    SetRate: [{ delete_id: rate.id }],
    UndoChange: [{ change_id }, {}],
  };
  expect(Object.keys(attempts).sort()).toEqual(TOOLS.map((tool) => tool.name).sort());
  for (const [name, inputs] of Object.entries(attempts)) {
    for (const input of inputs) expect([name, (await second.tool(name, input)).code]).toEqual([name, 'NOT_FOUND']);
  }
  const [theirs, nobodys] = [
    await second.tool('DeleteTransactions', { ids: [id] }),
    await second.tool('DeleteTransactions', { ids: [999_999] }),
  ];
  expect({ ...theirs, data: null }).toEqual({ ...nobodys, data: null });
  expect(await everything(second)).not.toMatch(/secret|777/i);
  expect(await everything(first)).toBe(before);
});

describe('retry', () => {
  test('a repeated call gets the stored result, however it is spelt', async () => {
    const user = await newUser();
    const add = (row, requestId) => user.tool('CreateTransactions', { transactions: [row] }, { requestId });
    const first = await add(coffee, 'one');
    expect(
      await add({ category: 'قهوة', currency: 'SAR', amount: 18.0, type: 'expense', date: '2026-7-15' }, 'one'),
    ).toEqual({ ...first, repeated: true });
    expect(await count(user)).toBe(1);
    await add({ ...coffee, amount: '180' }, 'one');
    await add(coffee, 'two');
    expect(await count(user)).toBe(3);
    expect(await readLedger(user.id, (ledger) => committedCalls(ledger, 'two'))).toMatchObject([
      { name: 'CreateTransactions', arguments: { transactions: [coffee] } },
    ]);
  });

  test('of simultaneous attempts one writes', async () => {
    const user = await newUser();
    await Promise.all(
      Array.from({ length: 10 }, () =>
        user.tool('CreateTransactions', { transactions: [coffee] }, { requestId: 'same' }),
      ),
    );
    expect(await count(user)).toBe(1);
  });

  test('two coffees in one reply are two rows, undone as one', async () => {
    const user = await newUser();
    const caller = user.caller({ requestId: 'reply' });
    const { data } = await runTool(caller, 'CreateTransactions', { transactions: [coffee] });
    await runTool(caller, 'CreateTransactions', { transactions: [coffee] });
    await runTool(caller, 'UpdateTransactions', { updates: [{ id: data.created_ids[0], amount: '5' }] });
    expect(await count(user)).toBe(2);
    expect((await user.write(undoRequest, { request_id: 'reply' })).undone_change_ids).toHaveLength(3);
    expect(await count(user)).toBe(0);
  });
});

describe('holding a write', () => {
  test('ask mode previews the exact rows and writes only on approval', async () => {
    const user = await newUser({ write_mode: 'ask' });
    const {
      transactions: [row],
    } = await user.add(coffee);
    const input = {
      updates: [
        {
          id: row.id,
          split: [
            { amount: '8', category: 'Coffee' },
            { amount: '10', category: 'Gifts' },
          ],
        },
      ],
    };
    const held = await user.tool('UpdateTransactions', input);
    expect(held.preview.rows).toMatchObject([
      { before: row, after: { amount: '8.00' } },
      { before: null, after: { category: 'Gifts' } },
    ]);
    expect(await count(user)).toBe(1);
    expect((await runTool(user.caller(), 'UpdateTransactions', input, { fingerprint: held.fingerprint })).ok).toBe(
      true,
    );
    expect(await count(user)).toBe(2);
  });

  test('an approval is refused once its rows have changed, and a bad write is never held', async () => {
    const user = await newUser({ write_mode: 'ask' });
    const { created_ids: ids } = await user.add(coffee);
    const { fingerprint } = await user.tool('DeleteTransactions', { ids });
    await user.tool('UpdateTransactions', { updates: [{ id: ids[0], amount: '900' }] }, { delegated: false });
    expect(await runTool(user.caller(), 'DeleteTransactions', { ids }, { fingerprint })).toMatchObject({
      code: 'CONFLICT',
    });
    expect(await count(user)).toBe(1);
    expect(await user.tool('CreateTransactions', { transactions: [{ ...coffee, date: 'today' }] })).toMatchObject({
      ok: false,
    });
  });

  test('a reply may change 200 rows unasked, and no more', async () => {
    const user = await newUser();
    const caller = user.caller({ requestId: 'long' });
    for (let call = 0; call < 4; call++)
      await runTool(caller, 'CreateTransactions', { transactions: Array(50).fill(coffee) });
    expect(await runTool(caller, 'CreateTransactions', { transactions: [coffee] })).toMatchObject({ held: true });
    expect(await count(user)).toBe(200);
  });
});

test('a fault inside a write rolls it back and shows no exception text', async () => {
  const user = await newUser({ write_mode: 'ask' });
  const input = { transactions: [coffee] };
  const { fingerprint } = await user.tool('CreateTransactions', input);
  const settle = () => Promise.reject(new Error('relation "secrets" is on fire'));
  const result = await runTool(user.caller(), 'CreateTransactions', input, { fingerprint, settle });
  expect(result).toMatchObject({ ok: false, code: 'INTERNAL', retryable: true });
  expect(JSON.stringify(result)).not.toContain('fire');
  expect(await count(user)).toBe(0);
});
