import type { ApprovalFrame, ErrorFrame, Frame, SubagentFrame, ToolResultFrame } from '@/lib/assistant/frames';

interface TextPart {
  type: 'text';
  id: string;
  text: string;
}

/** `unanswered`: the reply ended before this call's result arrived. */
type CallState = 'running' | 'waiting' | 'deciding' | 'done' | 'failed' | 'notRun' | 'unanswered';

export interface CallPart {
  type: 'call';
  id: string;
  name: string;
  arguments: Record<string, unknown>;
  state: CallState;
  summary: string;
  data: unknown;
  approval?: Pick<ApprovalFrame, 'approvalId' | 'preview'>;
  /** Why the last decision did not go through. */
  problem?: Failure;
}

export type Part = TextPart | CallPart | SubagentFrame;

/** The server words its own failures. The page words the rest by their code. */
export type Failure = Partial<Pick<ErrorFrame, 'message' | 'offerInterpreter'>> & {
  code: ErrorFrame['code'] | 'DISCONNECTED' | 'REFUSED' | 'SIGNED_OUT';
};

/** One message and its reply. */
export interface Turn {
  requestId: string;
  message: string;
  parts: Part[];
  streaming: boolean;
  status?: string;
  failure?: Failure;
}

const NOT_RUN = ['DECLINED', 'EXPIRED', 'CANCELLED'];

export function callsOf({ parts }: Turn): CallPart[] {
  return parts.filter((part) => part.type === 'call');
}

export function textOf({ parts }: Turn): string {
  return parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n');
}

/** Leaves every other part the same object, so that it is not drawn again. */
export function changeCalls(turn: Turn, which: (call: CallPart) => boolean, change: Partial<CallPart>): Turn {
  if (!callsOf(turn).some(which)) return turn;
  const parts = turn.parts.map((part) => (part.type === 'call' && which(part) ? { ...part, ...change } : part));
  return { ...turn, parts };
}

function withPart(turn: Turn, part: Part): Turn {
  const index = turn.parts.findLastIndex(({ type, id }) => type === part.type && id === part.id);
  return { ...turn, parts: index < 0 ? [...turn.parts, part] : turn.parts.with(index, part) };
}

function withCall(turn: Turn, { id, name }: { id: string; name: string }, change: Partial<CallPart>): Turn {
  const fresh: CallPart = { type: 'call', id, name, arguments: {}, state: 'running', summary: '', data: null };
  return withPart(turn, { ...(callsOf(turn).find((call) => call.id === id) ?? fresh), ...change });
}

function withText(turn: Turn, delta: string): Turn {
  const last = turn.parts.at(-1);
  const part: TextPart = last?.type === 'text' ? last : { type: 'text', id: `text-${turn.parts.length}`, text: '' };
  if (!part.text && !delta.trim()) return turn;
  return withPart({ ...turn, status: undefined }, { ...part, text: part.text + delta });
}

function resultOf({ ok, code = '', summary, data }: ToolResultFrame): Partial<CallPart> {
  const state = ok ? 'done' : NOT_RUN.includes(code) ? 'notRun' : 'failed';
  return { state, summary, data, approval: undefined, problem: undefined };
}

const isDeciding = (call: CallPart): boolean => call.state === 'deciding';

/** A decision that fails leaves its card pending, and shows there. Any other failure is the reply's. */
export function withFailure(turn: Turn, failure: Failure): Turn {
  if (!callsOf(turn).some(isDeciding)) return { ...turn, failure };
  return changeCalls(turn, isDeciding, { state: 'waiting', problem: failure });
}

/** However a stream ends, nothing is left spinning. */
export function settle(turn: Turn): Turn {
  const parts = turn.parts.map((part): Part => {
    if (part.type === 'subagent' && part.state === 'running') return { ...part, state: 'cancelled' };
    if (part.type !== 'call') return part;
    if (part.state === 'running') return { ...part, state: 'unanswered' };
    return part.state === 'deciding' ? { ...part, state: 'waiting' } : part;
  });
  return { ...turn, parts, streaming: false, status: undefined };
}

/** The same for a live reply and a stored one. A frame of an unknown type changes nothing. */
export function applyFrame(turn: Turn, frame: Frame): Turn {
  switch (frame.type) {
    case 'text':
      return withText(turn, frame.delta);
    case 'status':
      return { ...turn, status: frame.label };
    case 'tool_call':
      return withCall(turn, frame, { arguments: frame.arguments });
    case 'tool_result':
      return withCall(turn, frame, resultOf(frame));
    case 'approval': {
      const { approvalId, preview, summary } = frame;
      return withCall(turn, frame, { state: 'waiting', summary, approval: { approvalId, preview } });
    }
    case 'subagent':
      return withPart(turn, frame);
    case 'error':
      return withFailure(turn, frame);
    case 'done':
      return settle(turn);
    default:
      return turn;
  }
}
