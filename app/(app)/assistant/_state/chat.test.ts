import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joined } from '@/lib/assistant/reply/entries';
import { EMPTY_CHAT, historyOf, reduceChat } from './chat';

const sent = (requestId = 'r1') => ({ type: 'sent', requestId, message: 'Hello' });
const frames = (...all) => all.map((frame) => ({ type: 'frame', requestId: 'r1', frame }));
const play = (...events) => events.flat().reduce(reduceChat, EMPTY_CHAT);
const call = (id) => ({ type: 'tool_call', id, name: 'CreateTransactions', arguments: { id } });
const result = (id, data = {}) => ({
  type: 'tool_result',
  id,
  name: 'CreateTransactions',
  ok: true,
  summary: 'Added',
  data,
});
const approval = (id) => ({
  type: 'approval',
  id,
  approvalId: `a-${id}`,
  name: 'CreateTransactions',
  summary: 'Add',
  preview: {},
});
const child = (id, state) => ({ type: 'subagent', id, task: 'Look', state, steps: [], summary: '' });
const DONE = { type: 'done' };
const states = (chat) => chat.turns.flatMap((turn) => turn.parts.map((part) => part.state));

function page(requestId, replyFrames, rest = {}) {
  const messages = [
    { role: 'user', content: 'Hello', frames: [], request_id: requestId },
    { role: 'assistant', content: '', frames: replyFrames, request_id: requestId },
  ];
  return { type: 'earlier', page: { messages, next_before: null, run: null, undone_change_ids: [], ...rest } };
}

const STEPS = [
  () => [
    { type: 'text', delta: 'One ' },
    { type: 'text', delta: 'two' },
  ],
  () => [{ type: 'status', label: 'Analysing…' }],
  (id) => [call(id)],
  (id) => [call(id), result(id)],
  (id) => [call(id), approval(id)],
  (id) => [call(id), approval(id), result(id)],
  (id) => [child(id, 'running')],
  (id) => [child(id, 'running'), child(id, 'done')],
];
const reply = fc.array(fc.constantFrom(...STEPS)).map((steps) => steps.flatMap((step, index) => step(`c${index}`)));

test('a stored reply is the same as it was live, and nothing in it is left running', () => {
  fc.assert(
    fc.property(reply, (all) => {
      const live = play(sent(), frames(...all, DONE));
      expect(play(page('r1', joined(all))).turns).toEqual(live.turns);
      expect(states(live)).not.toContain('running');
    }),
    { seed: 20270103 },
  );
});

test('a failed decision leaves its card pending, with the reason on it', () => {
  const error = { type: 'error', code: 'APPROVAL_FAILED', message: 'Changed since' };
  const [turn] = play(
    sent(),
    frames(call('c'), approval('c'), DONE),
    { type: 'deciding', approvalId: 'a-c' },
    frames(error, DONE),
  ).turns;
  expect(turn.parts).toMatchObject([{ state: 'waiting', problem: { message: 'Changed since' } }]);
  expect(turn.failure).toBeUndefined();
});

test('what is pending is declined only once the server has taken the next message', () => {
  const asked = play(sent(), frames(call('c'), approval('c'), DONE), sent('r2'));
  expect(states(asked)).toEqual(['waiting']);
  expect(states(reduceChat(asked, { type: 'accepted' }))).toEqual(['notRun']);
});

test('a retry that cannot be sent keeps the receipts of the first try', () => {
  const lost = { type: 'failed', failure: { code: 'DISCONNECTED' } };
  expect(states(play(sent(), frames(call('c'), result('c')), lost, { type: 'resumed' }, lost))).toEqual(['done']);
});

test('an undo by the assistant marks the card, and undoing that brings it back', () => {
  const undo = result('u', { change_id: 2, undone_change_ids: [1] });
  const chat = play(sent(), frames(result('c', { change_id: 1 }), undo, DONE));
  expect(chat.undone).toEqual([1]);
  expect(reduceChat(chat, { type: 'undone', changeIds: [2] }).undone).toEqual([2]);
});

test('earlier pages go in front, each turn once', () => {
  const { turns } = play(page('r2', [], { run: { id: 'run' } }), page('r1', []), page('r1', []));
  expect(turns.map(({ requestId, streaming }) => [requestId, streaming])).toEqual([
    ['r1', false],
    ['r2', true],
  ]);
});

test('a temporary chat sends only the history that the server takes', () => {
  const turn = (text) => ({
    requestId: 'r',
    message: 'Hello',
    parts: [{ type: 'text', id: 't', text }],
    streaming: false,
  });
  expect(historyOf(Array(30).fill(turn('Hi')))).toHaveLength(20);
  const lengths = historyOf(Array(9).fill(turn('a'.repeat(40_000)))).map(({ content }) => content.length);
  expect(lengths).toEqual([5, 32_000, 5, 32_000, 5, 32_000]);
});
