import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ChatSession } from './session';

/** Each request that the page makes, with a stream that the test writes to. */
let requests = [];
let isDown = false;

beforeEach(() => {
  [requests, isDown] = [[], false];
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async (path, { signal, headers }) => {
    const request = { path, lastEventId: headers?.['Last-Event-ID'] };
    requests.push(request);
    if (isDown) throw new TypeError('Failed to fetch');
    const start = (stream) => {
      signal?.addEventListener('abort', () => stream.error(signal.reason));
      request.send = (frame, id = 1) => {
        stream.enqueue(Buffer.from(`id: ${id}\ndata: ${JSON.stringify(frame)}\n\n`));
        return vi.advanceTimersByTimeAsync(0);
      };
    };
    return new Response(new ReadableStream({ start }));
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const RUN = { type: 'run', runId: 'run', conversationId: 'chat' };
const RECEIPT = { type: 'tool_result', id: 'c', name: 'CreateTransactions', ok: true, summary: 'Added', data: {} };
const text = (delta) => ({ type: 'text', delta });
const lastTurn = (session) => session.store.snapshot().turns.at(-1);

async function started() {
  const session = new ChatSession(false);
  session.send('Hello');
  await vi.advanceTimersByTimeAsync(0);
  return session;
}

test('text is shown at most once in 60 ms, and the end at once', async () => {
  const session = await started();
  const shown = vi.fn();
  session.store.subscribe(shown);
  for (let delta = 0; delta < 61; delta += 1) {
    await requests[0].send(text('a'));
    await vi.advanceTimersByTimeAsync(10);
  }
  expect(shown).toHaveBeenCalledTimes(10);
  await requests[0].send({ type: 'done' });
  expect(lastTurn(session)).toMatchObject({ streaming: false, parts: [{ text: 'a'.repeat(61) }] });
});

test('Stop before the first frame still cancels the run, and the receipt of a write under way arrives', async () => {
  const session = await started();
  session.stop();
  expect(lastTurn(session)).toMatchObject({ streaming: false, failure: { code: 'CANCELLED' } });
  for (const frame of [RUN, text('Late'), RECEIPT, { type: 'done' }]) await requests[0].send(frame);
  expect(requests[1].path).toBe('/assistant/runs/run/cancel');
  expect(lastTurn(session).parts).toMatchObject([{ state: 'done' }]);
});

test('a message sent right after Stop shows at once, and goes out when the stopped reply has ended', async () => {
  const session = await started();
  await requests[0].send(RUN);
  session.stop();
  session.send('Next');
  expect(lastTurn(session)).toMatchObject({ message: 'Next', streaming: true });
  await requests[0].send(RECEIPT);
  expect(requests.map(({ path }) => path)).toEqual(['/assistant/stream', '/assistant/runs/run/cancel']);
  await requests[0].send({ type: 'done' });
  expect(requests[2].path).toBe('/assistant/stream');
  expect(session.store.chat.turns).toMatchObject([{ parts: [{ state: 'done' }] }, { parts: [], streaming: true }]);
});

test('a silent connection is replaced, the page is freed when that fails, and Retry goes on where it broke', async () => {
  const session = await started();
  await requests[0].send(RUN, 1);
  await requests[0].send(text('One, '), 2);
  isDown = true;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(lastTurn(session)).toMatchObject({ streaming: false, failure: { code: 'DISCONNECTED' } });

  isDown = false;
  session.retry();
  await vi.advanceTimersByTimeAsync(0);
  expect(requests.at(-1)).toMatchObject({ path: '/assistant/runs/run/stream', lastEventId: '2' });
  await requests.at(-1).send(text('two.'), 3);
  await requests.at(-1).send({ type: 'done' }, 4);
  expect(lastTurn(session)).toMatchObject({ streaming: false, failure: undefined, parts: [{ text: 'One, two.' }] });
});
