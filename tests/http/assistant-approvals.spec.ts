import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { database } from '@/db/database';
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
import { chat, decided, FrameStream, sendDecision } from '@/tests/support/frame-stream';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

test.beforeEach(({ user }) => askFirst(user));

test('an approved create runs once, before the model is called, with no made-up message', async ({
  user,
  provider,
}) => {
  const conversationId = randomUUID();
  const script = await provider.script([creating(), { text: 'Added.', holdAfter: 0 }]);
  const asked = await chat(user, { message: script.message, conversationId });
  const [{ id, approvalId, preview }] = asked.all('approval');
  expect(asked.outline).toBe('run tool_call approval done');
  expect(JSON.stringify(preview)).toContain('12.50');
  expect(await storedRows(user)).toEqual([]);
  expect((await savedChat(user, conversationId)).messages[1].frames.at(-1)).toEqual(asked.all('approval')[0]);

  const forged = { decision: 'approve', arguments: { transactions: [expense({ amount: '999' })] } };
  const reply = await FrameStream.of(user.fetch(`/assistant/approvals/${approvalId}`, { json: forged }));
  expect(await reply.first('tool_result')).toMatchObject({ id, ok: true });
  expect(await storedRows(user)).toMatchObject([{ amount: 1250n }]);
  await script.release();
  expect((await reply.finish()).outline).toBe('run tool_result text done');

  expect((await script.requests())[1].body.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
  ]);
  expect((await savedChat(user, conversationId)).messages).toMatchObject([
    { role: 'user' },
    { content: 'Added.', frames: [{ type: 'tool_call' }, { type: 'tool_result' }, { type: 'text' }] },
  ]);
  expect((await sendDecision(user, approvalId, 'decline')).status).toBe(409);
});

test('of twenty simultaneous approvals one runs', async ({ user, provider }) => {
  for (const [round, kind] of [{ conversationId: randomUUID() }, {}].entries()) {
    const { message } = await provider.script([creating(), { text: 'Added.' }]);
    const [{ approvalId }] = (await chat(user, { message, ...kind })).all('approval');
    const answers = await Promise.all(Array.from({ length: 20 }, () => sendDecision(user, approvalId, 'approve')));
    await Promise.all(answers.map((answer) => answer.text()));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
    expect(await storedRows(user)).toHaveLength(round + 1);
  }
});

test('several writes in one step get a card each, and the model goes on once when all are settled', async ({
  user,
  provider,
}) => {
  const conversationId = randomUUID();
  const calls = ['1', '2', '3'].flatMap((amount) => creating(expense({ amount })).calls);
  const script = await provider.script([{ calls }, { text: 'Two of three.' }]);
  const [one, two, three] = (await chat(user, { message: script.message, conversationId })).all('approval');
  const declined = await decided(user, three.approvalId, 'decline');
  expect(declined.outline).toBe('run tool_result done');
  expect(declined.all('tool_result')).toMatchObject([{ id: three.id, ok: false, code: 'DECLINED' }]);
  const together = await Promise.all([one, two].map(({ approvalId }) => decided(user, approvalId, 'approve')));
  expect(together.map(({ text }) => text).sort()).toEqual(['', 'Two of three.']);
  expect((await storedRows(user)).map(({ amount }) => amount).sort()).toEqual([100n, 200n]);
  expect(resultsShown((await script.requests())[1].body)).toMatchObject([
    { ok: true },
    { ok: true },
    { code: 'DECLINED' },
  ]);
  expect(JSON.stringify(await savedChat(user, conversationId))).not.toContain('"approval"');
});

test('in a temporary chat the server words the outcome', async ({ user, provider }) => {
  const script = await provider.script([creating()]);
  const [{ approvalId }] = (await chat(user, { message: script.message })).all('approval');
  expect((await sendDecision(user, approvalId, 'maybe')).status).toBe(400);
  const reply = await decided(user, approvalId, 'approve');
  expect([reply.outline, reply.text]).toEqual(['tool_result text done', reply.all('tool_result')[0].summary]);
  expect(await script.requests()).toHaveLength(1);
});

test('a new message declines what its own chat has pending', async ({ user, provider }) => {
  const { message } = await provider.script([creating()], { repeat: true });
  const next = await provider.script([{ text: 'Fine.' }], { repeat: true });
  const [elsewhere] = (await chat(user, { message, chatId: randomUUID() })).all('approval');
  const conversationId = randomUUID();
  for (const kind of [{ conversationId }, { chatId: randomUUID() }]) {
    const [{ approvalId }] = (await chat(user, { message, ...kind })).all('approval');
    await chat(user, { message: next.message, ...kind });
    expect((await sendDecision(user, approvalId, 'approve')).status).toBe(409);
  }
  expect(resultsShown((await next.requests())[0].body)).toMatchObject([{ code: 'DECLINED' }]);
  expect((await savedChat(user, conversationId)).messages[1].frames).toMatchObject([
    { type: 'tool_call' },
    { code: 'DECLINED' },
  ]);
  expect(await storedRows(user)).toEqual([]);
  expect((await decided(user, elsewhere.approvalId, 'approve')).all('tool_result')).toMatchObject([{ ok: true }]);
});

test('an approval whose rows have changed is refused and stays pending, until it expires', async ({
  user,
  provider,
}) => {
  const [id] = await seed(user, expense());
  const conversationId = randomUUID();
  const { message } = await provider.script([calling('DeleteTransactions', { ids: [id] })]);
  const [{ approvalId }] = (await chat(user, { message, conversationId })).all('approval');
  await commit(user.id, 'page', updateTransactions, { updates: [{ id, amount: '99' }] });
  expect((await decided(user, approvalId, 'approve')).frames).toMatchObject([
    { code: 'APPROVAL_FAILED' },
    { type: 'done' },
  ]);
  expect(await storedRows(user)).toHaveLength(1);
  const card = async () => (await savedChat(user, conversationId)).messages[1].frames.at(-1);
  expect(await card()).toMatchObject({ type: 'approval' });

  await sql`update approvals set expires_at = expires_at - interval '24 hours' where id = ${approvalId}`.execute(
    await database(),
  );
  expect((await sendDecision(user, approvalId, 'approve')).status).toBe(409);
  expect(await card()).toMatchObject({ type: 'tool_result', code: 'EXPIRED' });
});

test('in direct mode a reply changes 200 rows, and then asks', async ({ newUser, provider }) => {
  const user = await newUser();
  const { message } = await provider.script([...Array(4).fill(creating(...Array(50).fill(expense()))), creating()]);
  const reply = await chat(user, { message });
  expect(reply.outline).toBe(`${'tool_call tool_result '.repeat(4)}tool_call approval done`);
  expect(await storedRows(user)).toHaveLength(200);
  await decided(user, reply.all('approval')[0].approvalId, 'approve');
  expect(await storedRows(user)).toHaveLength(201);
});

test(secondUser('POST /assistant/approvals/[approvalId]'), async ({ user, newUser, provider }) => {
  const [{ approvalId }] = (await chat(user, { message: (await provider.script([creating()])).message })).all(
    'approval',
  );
  const other = await newUser();
  for (const decision of ['approve', 'decline'])
    expect((await sendDecision(other, approvalId, decision)).status).toBe(404);
  expect([await storedRows(user), await storedRows(other)]).toEqual([[], []]);
  expect((await decided(user, approvalId, 'approve')).all('tool_result')).toMatchObject([{ ok: true }]);
});
