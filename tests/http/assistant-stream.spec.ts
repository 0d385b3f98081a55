import { randomUUID } from 'node:crypto';
import { database } from '@/db/database';
import { spend } from '@/lib/auth/rate-limit';
import { calling, creating, expense, resultsShown, storedRows } from '@/tests/support/assistant';
import { chat, FrameStream, openChat } from '@/tests/support/frame-stream';
import { fetcher, withToken } from '@/tests/support/http-user';
import { expect, test } from '@/tests/support/test';

test('a temporary chat streams unbuffered and stores no message', async ({ user, provider }) => {
  const { message } = await provider.script([{ text: 'Hello.' }]);
  const response = await user.fetch('/assistant/stream', { json: { message, requestId: 'one' } });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/event-stream',
    'cache-control': 'no-cache, no-transform',
    'x-accel-buffering': 'no',
  });
  expect((await (await FrameStream.of(response)).finish()).frames[0]).toEqual({ type: 'status', label: 'Thinking…' });
  for (const table of ['conversations', 'turns', 'runs']) {
    expect(await (await database()).selectFrom(table).selectAll().where('user_id', '=', user.id).execute()).toEqual([]);
  }
});

test('a bad request is refused before any stream', async ({ app, user }) => {
  const post = (json) => user.fetch('/assistant/stream', { json });
  const message = 'Hello';
  for (const body of [
    null,
    {},
    { message: ' \n' },
    { message: 5 },
    { message, chatId: 'one' },
    { message, conversationId: 'one' },
    { message, conversationId: randomUUID(), history: [] },
    { message, history: { role: 'user', content: 'a' } },
    { message, history: [{ role: 'system', content: 'a' }] },
    { message, history: [{ role: 'user', content: [{ text: 'a' }] }] },
    { message, history: [{ role: 'assistant', content: 'a', tool_calls: [] }] },
    { message, history: [{ role: 'user', content: 'a'.repeat(32_001) }] },
  ]) {
    const response = await post(body);
    expect([response.status, (await response.json()).error.code], JSON.stringify(body)).toEqual([
      400,
      'INVALID_ARGUMENTS',
    ]);
  }
  expect((await (await post({ message: 'a'.repeat(8_001) })).json()).error.message).toContain('8,000');
  expect((await post({ message, history: Array(40).fill({ role: 'user', content: 'a'.repeat(30_000) }) })).status).toBe(
    413,
  );
  for (const send of [fetcher(app.url), (await withToken(app.url, user, 'write')).fetch]) {
    expect((await send('/assistant/stream', { json: { message } })).status).toBe(401);
  }
});

test('history is trimmed to 20 messages and 100,000 characters', async ({ user, provider }) => {
  const script = await provider.script([{ text: 'Hello.' }], { repeat: true });
  const history = (count, size) =>
    Array.from({ length: count }, (_, n) => ({ role: n % 2 ? 'assistant' : 'user', content: `${n}`.padEnd(size) }));
  await chat(user, { message: script.message, history: [...history(30, 2), { role: 'assistant', content: '' }] });
  await chat(user, { message: script.message, history: history(6, 32_000) });
  const sent = (await script.requests()).map(({ body }) => body.messages.slice(1, -1));
  expect(sent).toEqual([history(30, 2).slice(10), history(6, 32_000).slice(3)]);
});

test('hanging up aborts the model call', async ({ user, provider }) => {
  const script = await provider.script([{ text: 'One two', ending: 'hang' }]);
  const reply = await openChat(user, { message: script.message });
  await reply.first('text');
  await reply.hangUp();
  await expect.poll(script.requests).toMatchObject([{ aborted: true }]);
});

test('step 10 must be words, and the server speaks if the model will not', async ({ user, provider }) => {
  const script = await provider.script([creating(), ...Array(8).fill(calling('ListTransactions')), creating()]);
  const reply = await chat(user, { message: script.message });
  expect((await script.requests()).map(({ body }) => body.tool_choice)).toEqual([...Array(9).fill('auto'), 'none']);
  expect(reply.outline).toBe(`${'tool_call tool_result '.repeat(9)}text done`);
  expect(reply.text).toMatch(/^Done:\n- .*12\.50/);
  expect(await storedRows(user)).toHaveLength(1);
});

test('after the same call fails twice the model must explain', async ({ user, provider }) => {
  const tooMany = creating(...Array(51).fill(expense()));
  const script = await provider.script([tooMany, tooMany, { reasoning: 'Only thoughts.' }]);
  const reply = await chat(user, { message: script.message });
  expect((await script.requests()).map(({ body }) => body.tool_choice)).toEqual(['auto', 'auto', 'none']);
  expect(reply.text).toMatch(/^Not done:\n- .*50.*\n\nNothing was changed\.$/);
  expect(await storedRows(user)).toEqual([]);
});

test('an empty answer is not silence', async ({ user, provider }) => {
  const { message } = await provider.script([{ text: '\n\n' }]);
  expect((await chat(user, { message })).text).toContain('nothing was changed');
});

test('a retry shows the model its committed write, and never repeats it', async ({ user, newUser, provider }) => {
  const script = await provider.script([
    creating(),
    { ending: 'reset' },
    creating(expense({ amount: 12.5 })),
    { text: 'Added.' },
    creating(),
    { text: 'Again.' },
  ]);
  const body = { message: script.message, requestId: randomUUID() };
  const first = await chat(user, body);
  const retry = await chat(user, body);
  expect([first.outline, retry.outline]).toEqual([
    'tool_call tool_result error done',
    'tool_call tool_result text done',
  ]);
  const { data } = first.all('tool_result')[0];
  expect(retry.all('tool_result')[0].data).toEqual(data);
  expect((await script.requests()).map(({ body }) => resultsShown(body).map((result) => result.data))).toEqual([
    [],
    [data],
    [data],
    [data, data],
  ]);
  expect(await storedRows(user)).toHaveLength(1);

  expect((await user.fetch('/assistant/stream', { json: { ...body, message: 'Another' } })).status).toBe(409);
  await chat(user, { ...body, requestId: randomUUID() });
  expect(await storedRows(user)).toHaveLength(2);

  const theirs = await provider.script([{ text: 'Hello.' }]);
  expect((await chat(await newUser(), { ...body, message: theirs.message })).outline).toBe('text done');
});

test('two equal calls in one reply are two rows', async ({ user, provider }) => {
  const { message } = await provider.script([creating(), creating(), { text: 'Two coffees.' }]);
  await chat(user, { message, requestId: randomUUID() });
  expect(await storedRows(user)).toHaveLength(2);
});

test('past the daily allowance only the interpreter answers', async ({ user, provider }) => {
  await spend({ key: `tokens:${user.id}`, seconds: 86_400 }, 1_999_500);
  const script = await provider.script([{ text: 'Hello.' }], { message: `coffee 15`, user: user.id, repeat: true });
  expect((await chat(user, { message: script.message })).outline).toBe('text done');
  expect((await chat(user, { message: script.message })).all('error')).toMatchObject([
    { code: 'DAILY_ALLOWANCE', retryable: false, offerInterpreter: true, message: expect.stringContaining('24 hours') },
  ]);
  await chat(user, { message: script.message, interpreter: true });
  expect(await storedRows(user)).toMatchObject([{ amount: 1500n }]);
  expect(await script.requests()).toHaveLength(1);
});
