import { randomUUID } from 'node:crypto';
import { askFirst, expense, seed, storedRows } from '@/tests/support/assistant';
import { chat, decided } from '@/tests/support/frame-stream';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

/** One saved chat with the interpreter. */
function talker(user) {
  const conversationId = randomUUID();
  return (message) => chat(user, { message, conversationId, interpreter: true });
}

test('the interpreter takes the answers to its questions in a saved chat', async ({ user }) => {
  const say = talker(user);
  expect((await say('taxi')).text).toBe('How much was “taxi”?');
  expect((await say('30')).outline).toBe('run tool_call tool_result text done');
  await say('تاكسي ٤٥ أمس');
  expect((await say('delete the transport expense')).text).toMatch(/^Which one/);
  expect(await storedRows(user)).toHaveLength(2);
  await say('the second');
  expect(await storedRows(user)).toMatchObject([{ amount: 3000n }]);
  await say('undo');
  expect(await storedRows(user)).toHaveLength(2);
});

test("the interpreter's writes wait for approval, and it reports what was decided", async ({ user }) => {
  await askFirst(user);
  const say = talker(user);
  const decide = async (message, decision) => {
    const asked = await say(message);
    expect(asked.text).toBe('');
    return (await decided(user, asked.all('approval')[0].approvalId, decision)).text;
  };
  expect(await decide('coffee 18', 'approve')).toMatch(/^Added this:/);
  expect(await decide('delete the last transaction', 'decline')).toBe('You declined, so nothing was changed.');
  expect(await storedRows(user)).toMatchObject([{ amount: 1800n }]);
  expect(await decide('change the last one to 20', 'approve')).toMatch(/^Changed/);
  expect(await storedRows(user)).toMatchObject([{ amount: 2000n }]);
});

test('a retry through the interpreter writes once, and a refused write is explained', async ({ user }) => {
  const request = { message: 'coffee 18', requestId: randomUUID(), interpreter: true };
  await chat(user, request);
  expect((await chat(user, request)).text).toMatch(/^Added this:/);
  expect((await talker(user)('coffee 18.5555')).text).toMatch(/^That did not work.*decimal/);
  expect(await storedRows(user)).toHaveLength(1);
});

test(`${secondUser('POST /assistant/stream')}, with the interpreter`, async ({ user, newUser }) => {
  const [id] = await seed(user, expense());
  const reply = await talker(await newUser())(`delete transaction #${id}`);
  expect(reply.all('tool_result')).toMatchObject([{ ok: false, data: { not_found: [id] } }]);
  expect(await storedRows(user)).toHaveLength(1);
  await talker(user)(`delete transaction #${id}`);
  expect(await storedRows(user)).toEqual([]);
});
