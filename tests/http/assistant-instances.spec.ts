import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { closeDatabase, database } from '@/db/database';
import { askFirst, calling, creating, expense, savedChat, seed, storedRows } from '@/tests/support/assistant';
import { chat, decided, FrameStream, openChat } from '@/tests/support/frame-stream';
import { fetcher, signUp } from '@/tests/support/http-user';
import { pointAt } from '@/tests/support/point-at';
import { expect, NO_MODEL, test } from '@/tests/support/test';

const follow = (user, runId, headers = {}) =>
  FrameStream.of(user.fetch(`/assistant/runs/${runId}/stream`, { headers }));

test('a reply started on one instance is followed, stopped and approved on another', async ({
  app,
  launch,
  user,
  provider,
}) => {
  test.skip(!process.env.TEST_DATABASE_URL, 'Instances share a Postgres server');
  const there = {
    fetch: fetcher((await launch({ ...app.settings, CHAT_RATE_LIMIT: '2' })).url, { cookie: user.cookie }),
  };
  const conversationId = randomUUID();
  const child = await provider.script([{ ending: 'hang' }]);
  const script = await provider.script([
    calling('SpawnSubagent', { task: child.message }),
    { text: 'One two', ending: 'hang' },
  ]);
  const here = await openChat(user, { message: script.message, conversationId });
  const { runId } = await here.first('run');
  const followed = await follow(there, runId);
  await followed.first('text');
  await there.fetch(`/assistant/subagents/${followed.all('subagent')[0].id}/cancel`, { method: 'POST' });
  await followed.first('subagent', ({ state }) => state === 'cancelled');
  await there.fetch(`/assistant/runs/${runId}/cancel`, { method: 'POST' });
  expect((await followed.finish()).frames).toEqual((await here.finish()).frames);
  expect(here.all('error')).toMatchObject([{ code: 'CANCELLED' }]);

  await askFirst(user);
  const { message } = await provider.script([creating(), { text: 'Added.' }]);
  const [{ approvalId }] = (await chat(user, { message, conversationId })).all('approval');
  expect((await decided(there, approvalId, 'approve')).text).toBe('Added.');
  expect(await storedRows(user)).toHaveLength(1);
  expect((await there.fetch('/assistant/stream', { json: { message } })).status).toBe(429);
});

test('a reply is finished on SIGTERM, and shown as interrupted with its write after kill -9', async ({
  launch,
  provider,
}) => {
  const app = await launch();
  const user = await signUp(app.url);
  const conversationId = randomUUID();
  const graceful = await provider.script([{ text: ['One ', 'two.'], holdAfter: 1 }]);
  const first = await openChat(user, { message: graceful.message, conversationId });
  await first.first('text');
  await first.hangUp();
  const stopping = app.stop();
  await expect.poll(() => app.output()).toContain('Stopping');
  await graceful.release();
  expect(await stopping).toBe(0);
  await app.restart();
  expect((await savedChat(user, conversationId)).messages[1].content).toBe('One two.');

  const script = await provider.script([creating(), { ending: 'hang' }, creating(), { text: 'Added.' }]);
  const body = { message: script.message, conversationId, requestId: randomUUID() };
  const cut = await openChat(user, body);
  const { data } = await cut.first('tool_result');
  await expect.poll(script.requests).toHaveLength(2);
  await app.kill();
  await app.restart();
  await pointAt(app.settings);
  // On a shared server a run is dead only after ten seconds without a beat.
  if (process.env.TEST_DATABASE_URL)
    await sql`update runs set beat_at = beat_at - interval '10 seconds'`.execute(await database());

  const { run, messages } = await savedChat(user, conversationId);
  expect(run).toBeNull();
  expect(messages[3].frames).toMatchObject([
    { type: 'tool_call' },
    { ok: true, data },
    { code: 'INTERRUPTED', retryable: true },
  ]);
  const resumed = await follow(user, cut.frames[0].runId, { 'last-event-id': cut.lastId });
  expect((await resumed.finish()).all('error')).toMatchObject([{ code: 'INTERRUPTED' }]);
  expect((await chat(user, body)).text).toBe('Added.');
  expect(await storedRows(user)).toHaveLength(1);
  await closeDatabase();
});

test('with no model the interpreter answers, within the rate limit', async ({ launch }) => {
  const user = await signUp((await launch({ ...NO_MODEL, CHAT_RATE_LIMIT: '1' })).url);
  expect((await chat(user, { message: 'coffee 15' })).outline).toBe('tool_call tool_result text done');
  const refused = await user.fetch('/assistant/stream', { json: { message: 'coffee 15' } });
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
  expect((await refused.json()).error.message).toContain('one message a minute');
});

test('a 50-row create, update and delete are each undone after a restart, field by field', async ({
  launch,
  provider,
}) => {
  const app = await launch();
  const user = await signUp(app.url);
  await pointAt(app.settings);
  const fifty = Array.from({ length: 50 }, (_, n) => expense({ amount: `${n + 1}.25`, description: `Row ${n}` }));
  const ids = await seed(user, ...fifty);
  const updates = ids.map((id) => ({ id, date: '2026-01-01', amount: '1', category: 'Health', description: '' }));
  const undos = [];
  for (const step of [
    creating(...fifty),
    calling('UpdateTransactions', { updates }),
    calling('DeleteTransactions', { ids }),
  ]) {
    const before = await storedRows(user);
    const { message } = await provider.script([step, { text: 'Done.' }]);
    const [{ data }] = (await chat(user, { message })).all('tool_result');
    undos.unshift({ before, path: `/api/v1/changes/${data.change_id}/undo` });
  }
  await closeDatabase();
  await app.restart();
  for (const { before, path } of undos) {
    expect(await storedRows(user)).not.toEqual(before);
    await user.fetch(path, { method: 'POST' });
    expect(await storedRows(user)).toEqual(before);
  }
});
