import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { database } from '@/db/database';
import { cleanUp } from '@/lib/assistant/clean-up';
import { commit } from '@/lib/ledger/session';
import { updateTransactions } from '@/lib/ledger/transactions/update-transactions';
import {
  askFirst,
  calling,
  creating,
  expense,
  resultsShown,
  savedChat,
  seed,
  storedRows,
} from '@/tests/support/assistant';
import { chat, FrameStream, openChat } from '@/tests/support/frame-stream';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

const post = (user, path) => user.fetch(path, { method: 'POST' });

async function leftOf(user) {
  const counts = {};
  for (const table of ['conversations', 'turns', 'runs', 'run_frames', 'approvals']) {
    const rows = await (await database()).selectFrom(table).select('user_id').where('user_id', '=', user.id).execute();
    if (rows.length > 0) counts[table] = rows.length;
  }
  return counts;
}

test('a saved chat keeps each message and card once, and gives the model compact results', async ({
  user,
  provider,
}) => {
  await seed(user, ...Array(50).fill(expense()));
  const conversationId = randomUUID();
  const first = await provider.script([
    { text: 'Looking.', ...calling('ListTransactions', { limit: 50 }) },
    { text: 'Fifty rows.' },
  ]);
  const reply = await chat(user, { message: first.message, conversationId });
  expect(reply.frames[0]).toEqual({ type: 'run', runId: expect.any(String), conversationId });
  const second = await provider.script([{ text: 'Yes.' }]);
  await chat(user, { message: second.message, conversationId });

  const { messages, run, title } = await savedChat(user, conversationId);
  expect([run, title]).toEqual([null, first.message]);
  expect(messages.map(({ content }) => content)).toEqual([
    first.message,
    'Looking.\n\nFifty rows.',
    second.message,
    'Yes.',
  ]);
  expect(messages[1].frames).toEqual([
    { type: 'text', delta: 'Looking.' },
    ...reply.all('tool_call'),
    ...reply.all('tool_result'),
    { type: 'text', delta: 'Fifty rows.' },
  ]);
  const [{ body }] = await second.requests();
  expect(body.messages.map(({ role }) => role).join(' ')).toBe('system user assistant tool assistant user');
  expect(resultsShown(body)).toMatchObject([{ data: { total_count: 50, sum_amount: '625.00' } }]);
  expect(body.messages[3].content.length).toBeLessThan(3_000);
});

test('chats are paged, listed, searched and renamed', async ({ user, provider }) => {
  const [long, other] = [randomUUID(), randomUUID()];
  const { message } = await provider.script([{ text: 'قهوة 100%' }], { repeat: true });
  for (let turn = 0; turn < 3; turn++) await chat(user, { message, conversationId: long });
  await chat(user, { message: (await provider.script([{ text: 'Tea' }])).message, conversationId: other });

  const latest = await savedChat(user, long, '?limit=4');
  const earliest = await savedChat(user, long, `?limit=4&before=${latest.next_before}`);
  expect([...earliest.messages, ...latest.messages]).toEqual((await savedChat(user, long)).messages);
  expect([earliest.messages.length, earliest.next_before]).toEqual([2, null]);

  const rename = (title) => user.fetch(`/api/v1/conversations/${other}`, { method: 'PATCH', json: { title } });
  expect(await (await rename(' Café ')).json()).toMatchObject({ id: other, title: 'Café' });
  expect((await rename(' ')).status).toBe(400);
  const list = async (query) =>
    (await (await user.fetch(`/api/v1/conversations?${query}`)).json()).conversations.map(({ id }) => id);
  expect(
    await Promise.all(['', 'limit=1&offset=1', 'search=قهوه', 'search=CAFE', 'search=%25', 'search=_'].map(list)),
  ).toEqual([[other, long], [long], [long], [other], [long], []]);
});

test('a reply outlives its connection, and is replayed with nothing missing or repeated', async ({
  user,
  provider,
}) => {
  const conversationId = randomUUID();
  const script = await provider.script([creating(), { text: ['One ', 'two.'], holdAfter: 1 }]);
  const body = { message: script.message, conversationId, requestId: randomUUID() };
  const first = await openChat(user, body);
  await first.first('text');
  await first.hangUp();

  const { runId } = first.frames[0];
  expect(await savedChat(user, conversationId)).toMatchObject({
    run: { id: runId },
    messages: [{ role: 'user' }, { frames: [] }],
  });
  expect((await user.fetch('/assistant/stream', { json: { message: 'Another', conversationId } })).status).toBe(409);
  const follow = (headers) => FrameStream.of(user.fetch(`/assistant/runs/${runId}/stream`, { headers }));
  const [rest, askedAgain] = [await follow({ 'last-event-id': first.lastId }), await openChat(user, body)];
  await script.release();
  const whole = [...first.frames, ...(await rest.finish()).frames];
  expect(first.text + rest.text).toBe('One two.');
  expect((await askedAgain.finish()).frames).toEqual(whole);
  expect((await (await follow({})).finish()).frames).toEqual(whole);
  expect((await (await follow({ 'last-event-id': rest.lastId })).finish()).outline).toBe('done');
});

test('Stop after a write keeps the receipt, frees the chat, and Retry writes nothing twice', async ({
  user,
  provider,
}) => {
  const conversationId = randomUUID();
  const script = await provider.script([creating(), { text: 'Add', ending: 'hang' }, creating(), { text: 'Added.' }]);
  const reply = await openChat(user, { message: script.message, conversationId });
  await reply.first('text');
  expect((await post(user, `/assistant/runs/${reply.frames[0].runId}/cancel`)).status).toBe(200);
  const stopped = (await savedChat(user, conversationId)).messages[1];
  expect(stopped.frames).toMatchObject([{ type: 'tool_call' }, { ok: true }, { delta: 'Add' }, { code: 'CANCELLED' }]);
  expect((await reply.finish()).outline).toBe('run tool_call tool_result text error done');

  const next = await provider.script([{ text: 'Next.' }]);
  expect((await chat(user, { message: next.message, conversationId })).text).toBe('Next.');
  await chat(user, { message: script.message, conversationId, requestId: stopped.request_id });
  const { messages } = await savedChat(user, conversationId);
  expect(messages.map(({ content }) => content)).toEqual([next.message, 'Next.', script.message, 'Added.']);
  expect(messages[3].frames).toMatchObject([{ type: 'tool_call' }, { data: stopped.frames[1].data }, { type: 'text' }]);
  expect(await storedRows(user)).toHaveLength(1);
});

test('a reply with several writes is undone as one, or not at all', async ({ user, provider }) => {
  const [kept, doomed] = await seed(user, expense(), expense());
  const before = await storedRows(user);
  const conversationId = randomUUID();
  const steps = [
    creating(),
    calling('UpdateTransactions', { updates: [{ id: kept, amount: '1' }] }),
    calling('DeleteTransactions', { ids: [doomed] }),
    { text: 'Done.' },
  ];
  const { message } = await provider.script(steps, { repeat: true });
  const reply = await chat(user, { message, conversationId, requestId: 'all' });
  const changes = reply.all('tool_result').map(({ data }) => data.change_id);
  expect(
    (await (await post(user, '/assistant/replies/all/undo')).json()).undone_change_ids.toSorted((a, b) => a - b),
  ).toEqual(changes);
  expect(await storedRows(user)).toEqual(before);
  expect((await savedChat(user, conversationId)).undone_change_ids.toSorted((a, b) => a - b)).toEqual(changes);
  expect((await post(user, '/assistant/replies/all/undo')).status).toBe(409);

  await chat(user, { message, conversationId, requestId: 'edited' });
  await commit(user.id, 'page', updateTransactions, { updates: [{ id: kept, amount: '2' }] });
  const edited = await storedRows(user);
  expect((await post(user, '/assistant/replies/edited/undo')).status).toBe(409);
  expect(await storedRows(user)).toEqual(edited);
});

test('deleting a chat removes all that belongs to it, and stops its reply', async ({ user, provider }) => {
  await askFirst(user);
  const conversationId = randomUUID();
  await chat(user, { message: (await provider.script([creating()])).message, conversationId });
  const child = await provider.script([{ ending: 'hang' }]);
  const script = await provider.script([
    calling('SpawnSubagent', { task: child.message }),
    { text: 'Wait', ending: 'hang' },
  ]);
  const reply = await openChat(user, { message: script.message, conversationId });
  await reply.first('text');
  expect(await leftOf(user)).toMatchObject({ turns: 2, runs: 3, approvals: 1 });
  expect((await user.fetch(`/api/v1/conversations/${conversationId}`, { method: 'DELETE' })).status).toBe(204);
  await reply.finish();
  expect(await leftOf(user)).toEqual({});
});

test('old frames and expired approvals are cleared, and the chat stays', async ({ user, provider }) => {
  await askFirst(user);
  await chat(user, { message: (await provider.script([creating()])).message, conversationId: randomUUID() });
  await cleanUp();
  expect(Object.keys(await leftOf(user))).toHaveLength(5);
  await sql`update runs set beat_at = now() - interval '16 minutes' where user_id = ${user.id}`.execute(
    await database(),
  );
  await sql`update approvals set expires_at = now() - interval '25 hours' where user_id = ${user.id}`.execute(
    await database(),
  );
  await cleanUp();
  expect(await leftOf(user)).toEqual({ conversations: 1, turns: 1 });
});

test(
  secondUser(
    'GET /api/v1/conversations',
    'GET /api/v1/conversations/[id]',
    'PATCH /api/v1/conversations/[id]',
    'DELETE /api/v1/conversations/[id]',
    'GET /assistant/runs/[runId]/stream',
    'POST /assistant/runs/[runId]/cancel',
    'POST /assistant/replies/[requestId]/undo',
  ),
  async ({ user, newUser, provider }) => {
    const other = await newUser();
    const conversationId = randomUUID();
    const script = await provider.script([creating(), { text: ['Mine ', 'alone.'], holdAfter: 1 }]);
    const reply = await openChat(user, { message: script.message, conversationId, requestId: 'mine' });
    await reply.first('text');
    for (const [chatId, runId] of [
      [conversationId, reply.frames[0].runId],
      ['not-a-uuid', 'not-a-uuid'],
    ]) {
      const tries = await Promise.all([
        other.fetch(`/api/v1/conversations/${chatId}`),
        other.fetch(`/api/v1/conversations/${chatId}`, { method: 'PATCH', json: { title: 'Theirs' } }),
        other.fetch(`/api/v1/conversations/${chatId}`, { method: 'DELETE' }),
        other.fetch(`/assistant/runs/${runId}/stream`),
        post(other, `/assistant/runs/${runId}/cancel`),
        post(other, '/assistant/replies/mine/undo'),
      ]);
      expect(tries.map(({ status }) => status)).toEqual(Array(6).fill(404));
    }
    expect((await (await other.fetch('/api/v1/conversations')).json()).conversations).toEqual([]);

    const theirs = await provider.script([{ text: 'Theirs.' }]);
    await chat(other, { message: theirs.message, conversationId });
    expect((await theirs.requests())[0].body.messages).toHaveLength(2);
    await script.release();
    await reply.finish();
    expect((await savedChat(user, conversationId)).messages.map(({ content }) => content)).toEqual([
      script.message,
      'Mine alone.',
    ]);
    expect(await storedRows(user)).toHaveLength(1);
  },
);
