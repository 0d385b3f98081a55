import type { ConversationPage, Frame, HistoryEntry } from '@/lib/assistant/frames';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import { applyFrame, callsOf, changeCalls, type Failure, settle, type Turn, textOf, withFailure } from './turn';

export interface Chat {
  turns: Turn[];
  /** How many of them came from storage, and were put in front of the rest. */
  prepended: number;
  /** The ids of the changes that stand undone. */
  undone: readonly number[];
  /** What fetches the page of earlier messages, if there is one. */
  before: number | null;
  opening: 'loading' | 'ready' | Failure;
}

/** Only the last turn can be live, but the receipts of a stopped one may arrive after the next has begun. */
export type ChatEvent =
  | { type: 'latest' | 'earlier'; page: ConversationPage }
  | { type: 'unopened'; failure: Failure }
  | { type: 'sent'; requestId: string; message: string }
  | { type: 'resumed' }
  | { type: 'accepted' }
  | { type: 'deciding'; approvalId: string }
  | { type: 'frame'; requestId: string; frame: Frame }
  | { type: 'failed'; failure: Failure }
  | { type: 'undone'; changeIds: number[] };

export const EMPTY_CHAT: Chat = { turns: [], prepended: 0, undone: [], before: null, opening: 'ready' };

const HISTORY = { messages: 20, characters: 100_000, entry: 32_000 };

function turnsOf({ messages, run }: ConversationPage): Turn[] {
  const replies = new Map(messages.map(({ request_id, frames }) => [request_id, frames]));
  const questions = messages.filter(({ role }) => role === 'user');
  return questions.map(({ request_id: requestId, content: message }, index) => {
    const turn = (replies.get(requestId) ?? []).reduce(applyFrame, { requestId, message, parts: [], streaming: true });
    return run && index === questions.length - 1 ? turn : settle(turn);
  });
}

function withLast(chat: Chat, change: (turn: Turn) => Turn): Chat {
  const last = chat.turns.at(-1);
  return last ? { ...chat, turns: chat.turns.with(-1, change(last)) } : chat;
}

const undoneBy = (data: unknown): number[] =>
  (data as { undone_change_ids?: number[] } | null)?.undone_change_ids ?? [];

/** Undoing an undo brings back what it had undone. */
function withUndone(chat: Chat, changeIds: number[]): Chat {
  if (changeIds.length === 0) return chat;
  const calls = chat.turns.flatMap(callsOf).filter((call) => changeIds.includes(changeIdOf(call) ?? 0));
  const restored = calls.flatMap((call) => undoneBy(call.data));
  return { ...chat, undone: [...changeIds, ...chat.undone].filter((id) => !restored.includes(id)) };
}

/** Once the server has taken a message, what was pending is declined, and a retry's first try gives way. */
function accepted(chat: Chat): Chat {
  const declined = { state: 'notRun', summary: '', approval: undefined, problem: undefined } as const;
  const turns = chat.turns.map((turn) => changeCalls(turn, (call) => call.state === 'waiting', declined));
  return withLast({ ...chat, turns }, (turn) => ({ ...turn, parts: [] }));
}

export function reduceChat(chat: Chat, event: ChatEvent): Chat {
  switch (event.type) {
    case 'latest':
      return reduceChat(EMPTY_CHAT, { ...event, type: 'earlier' });
    case 'earlier': {
      const { page } = event;
      const known = new Set(chat.turns.map((turn) => turn.requestId));
      const turns = [...turnsOf(page).filter((turn) => !known.has(turn.requestId)), ...chat.turns];
      const prepended = chat.prepended + turns.length - chat.turns.length;
      return {
        turns,
        prepended,
        undone: [...chat.undone, ...page.undone_change_ids],
        before: page.next_before,
        opening: 'ready',
      };
    }
    case 'unopened':
      return { ...chat, opening: event.failure };
    case 'sent': {
      const turn = { requestId: event.requestId, message: event.message, parts: [], streaming: true };
      return { ...chat, turns: [...chat.turns, turn], opening: 'ready' };
    }
    case 'resumed':
      return withLast(chat, (turn) => ({ ...turn, streaming: true, failure: undefined }));
    case 'accepted':
      return accepted(chat);
    case 'deciding':
      return withLast(chat, (turn) =>
        changeCalls({ ...turn, streaming: true }, (call) => call.approval?.approvalId === event.approvalId, {
          state: 'deciding',
          problem: undefined,
        }),
      );
    case 'frame': {
      const { requestId, frame } = event;
      const next = {
        ...chat,
        turns: chat.turns.map((turn) => (turn.requestId === requestId ? applyFrame(turn, frame) : turn)),
      };
      return frame.type === 'tool_result' && frame.ok ? withUndone(next, undoneBy(frame.data)) : next;
    }
    case 'failed':
      return withLast(chat, (turn) => settle(withFailure(turn, event.failure)));
    case 'undone':
      return withUndone(chat, event.changeIds);
  }
}

/** What a temporary chat sends of these turns: no more than the model would be shown. */
export function historyOf(turns: Turn[]): HistoryEntry[] {
  const entries = turns.slice(-HISTORY.messages / 2).flatMap((turn): HistoryEntry[] => {
    const receipts = callsOf(turn).flatMap((call) => (call.state === 'done' ? call.summary : []));
    const reply = (textOf(turn) || receipts.join('\n')).slice(0, HISTORY.entry);
    return [
      { role: 'user', content: turn.message },
      ...(reply ? [{ role: 'assistant' as const, content: reply }] : []),
    ];
  });
  let room = HISTORY.characters;
  const tooOld = entries.findLastIndex(({ content }) => {
    room -= content.length;
    return room < 0;
  });
  return entries.slice(tooOld + 1);
}
