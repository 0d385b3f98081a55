import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { resetConfig } from '@/lib/config/config';
import { translator } from '@/lib/i18n/translator';
import { calling, creating, expense, resultsShown } from '@/tests/support/assistant';
import { useDatabase } from '@/tests/support/database';
import { newUser } from '@/tests/support/ledger';
import { type Provider, startProvider } from '@/tests/support/provider/server';
import { pendingApproval } from '../approvals/decide';
import { readConversation } from '../conversations/read';
import { instructions } from '../reply/instructions';
import { startChat } from './start-chat';

vi.mock('../reply/instructions', { spy: true });
useDatabase();

let provider: Provider;
beforeAll(async () => {
  provider = await startProvider();
  Object.assign(process.env, provider.settings);
  resetConfig();
});
afterAll(() => provider.stop());

async function framesOf(user, body) {
  const frames = [];
  const source = await startChat(user.id, body, translator(user.profile));
  await source((frame) => frame.type === 'status' || frames.push(frame), new AbortController().signal);
  return frames;
}

test('a fault of our own still ends either kind of chat with an error and one done', async () => {
  const user = await newUser();
  for (const kind of [{}, { conversationId: randomUUID() }]) {
    vi.mocked(instructions).mockImplementationOnce(() => {
      throw new Error('secret');
    });
    const frames = await framesOf(user, { message: 'Hello', ...kind });
    expect(frames.map(({ type }) => type).filter((type) => type !== 'run')).toEqual(['error', 'done']);
    expect(JSON.stringify(frames)).not.toContain('secret');
  }
});

test.each(['constructor', 'toString', '__proto__'])('%s is an unknown tool like any other', async (name) => {
  const script = await provider.script([calling(name), { text: ['Sorry.'] }]);
  const frames = await framesOf(await newUser(), { message: script.message });
  expect(frames.slice(1)).toMatchObject([{ code: 'UNKNOWN_TOOL' }, { delta: 'Sorry.' }, { type: 'done' }]);
  expect(resultsShown((await script.requests()).at(-1).body)).toMatchObject([{ code: 'UNKNOWN_TOOL' }]);
});

test('a saved reply keeps text and calls that Postgres could not hold as they are', async () => {
  const user = await newUser();
  const conversationId = randomUUID();
  const { message } = await provider.script([
    creating(expense({ description: 'a\u0000b\ud83d' })),
    // Half an emoji waits longer than a heartbeat for its other half.
    { text: ['\u0000\ud83d', '\ude00'], deltaMs: 600 },
  ]);
  const frames = await framesOf(user, { message, conversationId });
  expect(frames.filter(({ type, ok }) => type === 'error' || ok === false)).toEqual([]);
  const { messages } = await readConversation(user.id, conversationId, {}, translator(user.profile));
  expect(messages[1].content).toBe('\u0000😀');
  expect(messages[1].frames[1]).toMatchObject({ ok: true, data: { created_ids: [expect.any(Number)] } });
});

test('a retry in a temporary chat with no chatId declines what its first try left pending', async () => {
  const user = await newUser({ write_mode: 'ask' });
  const { message } = await provider.script([creating()], { repeat: true });
  const body = { message, requestId: randomUUID() };
  const tries = [await framesOf(user, body), await framesOf(user, body)];
  const [first, second] = tries.map((frames) => frames.find(({ type }) => type === 'approval').approvalId);
  const t = translator(user.profile);
  await expect(pendingApproval(user.id, first, t)).rejects.toMatchObject({ code: 'CONFLICT' });
  expect(await pendingApproval(user.id, second, t)).toMatchObject({ state: 'pending' });
});
