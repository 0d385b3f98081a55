import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withDeadline } from '../reply/deadline';
import { eventStream } from './event-stream';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('pings after each 15 s of silence, hides internal keys, and sends nothing after done', async () => {
  const { response } = eventStream(async (send) => {
    await after(14_000);
    send({ type: 'tool_result', data: { rows: [{ id: 1, _folded: 'a' }] }, _detail: {} }, 7);
    await after(31_000);
    send({ type: 'done' });
    send({ type: 'done' });
  }, new Request('http://localhost'));
  await vi.advanceTimersByTimeAsync(90_000);
  expect(await response.text()).toBe(
    'id: 7\ndata: {"type":"tool_result","data":{"rows":[{"id":1}]}}\n\n: ping\n\n: ping\n\ndata: {"type":"done"}\n\n',
  );
  expect(vi.getTimerCount()).toBe(0);
});

test('a deadline ends its work with the reason TIMEOUT', async () => {
  const ended = withDeadline(
    90_000,
    [],
    (signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(signal.reason))),
  );
  await vi.advanceTimersByTimeAsync(90_000);
  expect(await ended).toBe('TIMEOUT');
});
