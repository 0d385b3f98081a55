import { randomUUID } from 'node:crypto';
import { calling, creating, expense, resultsShown, savedChat, seed, storedRows } from '@/tests/support/assistant';
import { chat, openChat } from '@/tests/support/frame-stream';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

const spawning = (...scripts) => ({
  calls: scripts.flatMap(({ message }) => calling('SpawnSubagent', { task: message }).calls),
});
const awaiting = (...places) => ({
  calls: places.flatMap((place) => calling('AwaitSubagent', { id: `{{${place}:data.id}}` }).calls),
});
const cancel = (user, id) => user.fetch(`/assistant/subagents/${id}/cancel`, { method: 'POST' });

test(`children are cards that can be cancelled and are kept; ${secondUser('POST /assistant/subagents/[id]/cancel')}`, async ({
  user,
  newUser,
  provider,
}) => {
  await seed(user, expense());
  const conversationId = randomUUID();
  const quick = await provider.script([calling('ListTransactions'), { text: 'Spent **{{data.sum_amount}}**' }]);
  const slow = await provider.script([{ ending: 'hang' }]);
  const script = await provider.script([spawning(quick, slow), awaiting(0, 1), { text: 'One part.' }]);
  const reply = await openChat(user, { message: script.message, conversationId });
  await reply.first('subagent', ({ state }) => state === 'done');
  const { id } = await reply.first('subagent', ({ task }) => task === slow.message);
  expect((await cancel(await newUser(), id)).status).toBe(404);
  expect((await cancel(user, id)).status).toBe(200);
  await reply.finish();

  expect(resultsShown((await script.requests())[2].body).slice(2)).toMatchObject([
    { data: { answer: 'Spent **12.50**' } },
    { data: { state: 'cancelled' } },
  ]);
  const simple = await provider.script([{ text: 'Hello.' }]);
  expect((await chat(user, { message: simple.message, conversationId })).outline).toBe('run text done');
  const cards = (await savedChat(user, conversationId)).messages.flatMap(({ frames }) =>
    frames.filter(({ type }) => type === 'subagent'),
  );
  expect(cards).toMatchObject([
    { task: quick.message, state: 'done', summary: 'Spent **12.50**', steps: [{ name: 'ListTransactions', ok: true }] },
    { id, state: 'cancelled', steps: [] },
  ]);
});

test('a child cannot write or spawn, and its fourth step must be words', async ({ user, provider }) => {
  const child = await provider.script([
    creating(),
    calling('SpawnSubagent', { task: 'More' }),
    calling('ListTransactions'),
    { text: 'Only read.' },
  ]);
  const { message } = await provider.script([spawning(child), awaiting(0), { text: '{{data.answer}}' }]);
  expect((await chat(user, { message })).text).toBe('Only read.');
  const { body } = (await child.requests())[3];
  expect(body.tools.map((tool) => tool.function.name)).toEqual([
    'ListTransactions',
    'SummarizeTransactions',
    'GetOverview',
  ]);
  expect(body.tool_choice).toBe('none');
  expect(resultsShown(body)).toMatchObject([{ code: 'UNKNOWN_TOOL' }, { code: 'UNKNOWN_TOOL' }, { ok: true }]);
  expect(await storedRows(user)).toEqual([]);
});

test('two run at a time, and one that hangs neither holds up its parent nor outlives it', async ({
  user,
  provider,
}) => {
  const child = await provider.script([{ ending: 'hang' }], { repeat: true });
  const script = await provider.script([
    spawning(child, child, child),
    calling('CancelSubagent', { id: '{{0:data.id}}' }),
    calling('AwaitSubagent', { id: 'other' }),
    { text: 'Enough.' },
  ]);
  const reply = await chat(user, { message: script.message });
  expect(reply.all('tool_result').map(({ code }) => code)).toEqual([
    undefined,
    undefined,
    'CONFLICT',
    undefined,
    'NOT_FOUND',
  ]);
  expect(reply.all('subagent').map(({ state }) => state)).toEqual(['running', 'running', 'cancelled', 'cancelled']);
  expect(reply.text).toBe('Enough.');
  await expect.poll(async () => (await child.requests()).filter(({ aborted }) => !aborted)).toEqual([]);
});

test('a child whose model fails says why, and its parent goes on', async ({ user, provider }) => {
  const child = await provider.script([{ fault: 'CreditsError' }]);
  const { message } = await provider.script([spawning(child), awaiting(0), { text: '{{data.state}}' }]);
  const reply = await chat(user, { message });
  expect(reply.all('subagent').at(-1)).toMatchObject({ state: 'failed', summary: expect.stringContaining('credit') });
  expect([reply.text, reply.all('error')]).toEqual(['failed', []]);
});
