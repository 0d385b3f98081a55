import { once } from 'node:events';
import { createServer } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { streamText } from 'ai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { resetConfig } from '@/lib/config/config';
import { failureBehind } from './failure';
import { providerModel } from './model';

const delta = (fields, finish_reason) => `data: ${JSON.stringify({ choices: [{ delta: fields, finish_reason }] })}\n\n`;
const FILLER = 'x'.repeat(20_000);
/** Far more than sockets buffer, so a reader that gives up leaves most of it unsent. */
const PLENTY = 2_000;

/** One request to a server that answers with `count` pieces. */
async function ask(piece, { status = 200, count = PLENTY } = {}) {
  const seen = { sent: 0, text: '', failure: undefined };
  function* pieces() {
    while (seen.sent < count) yield piece(seen.sent++);
  }
  const server = createServer((_request, response) => {
    pipeline(Readable.from(pieces()), response.writeHead(status, { 'content-type': 'text/event-stream' }), () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  vi.stubEnv('OPENCODE_BASE_URL', `http://127.0.0.1:${server.address().port}`);
  resetConfig();
  const result = streamText({ ...providerModel('session'), prompt: 'Hello', maxRetries: 0, onError() {} });
  for await (const part of result.fullStream) {
    if (part.type === 'text-delta') seen.text += part.text;
    if (part.type === 'error') seen.failure = failureBehind(part.error);
  }
  return seen;
}

test.each([
  ['text', () => delta({ content: FILLER })],
  ['reasoning', () => delta({ reasoning_content: FILLER })],
  ['thinking in tags', () => delta({ content: `<think>${FILLER}` })],
  ['arguments', () => delta({ tool_calls: [{ index: 0, function: { name: 'A', arguments: FILLER } }] })],
  ['calls', (index) => `:${FILLER}\n${delta({ tool_calls: [{ index, function: { name: 'A', arguments: '{}' } }] })}`],
  ['one line', (index) => (index === 0 ? 'data: ' : FILLER)],
  ['one event', () => `data: ${FILLER}\n`],
])('hangs up on a server that never stops sending %s', async (_what, piece) => {
  const { sent, failure } = await ask(piece);
  expect(failure).toEqual({ code: 'PROVIDER_CUT_OFF', identifier: 'too_long' });
  expect(sent).toBeLessThan(PLENTY);
});

test('reads only the start of an error', async () => {
  const { sent, failure } = await ask(() => `{"error":{"type":"CreditsError","message":"${FILLER}`, { status: 401 });
  expect(failure).toMatchObject({ code: 'PROVIDER_FUNDS' });
  expect(sent).toBeLessThan(PLENTY);
});

test('shows only the text parts of a list of content', async () => {
  const content = [
    { type: 'reasoning', text: 'Hm. ' },
    { type: 'text', text: 'Hello.' },
  ];
  expect(await ask(() => delta({ content }, 'stop'), { count: 1 })).toMatchObject({ text: 'Hello.' });
});
