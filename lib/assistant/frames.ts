/** What the server streams and the page draws: one JSON object per `data:` line. Types only, so the browser can import it. */

interface TextFrame {
  type: 'text';
  delta: string;
}

/** Sent before the tool runs. `id` is ours, and unique within the chat. */
export interface ToolCallFrame {
  type: 'tool_call';
  id: string;
  name: string;
  arguments: Record<string, unknown>;
}

/** Settles the call, or the approval, with the same `id`. A write's `data` holds its `change_id`. */
export interface ToolResultFrame {
  type: 'tool_result';
  id: string;
  name: string;
  ok: boolean;
  summary: string;
  data: unknown;
  code?: string;
}

export type ErrorCode =
  | 'PROVIDER_AUTH'
  | 'PROVIDER_FUNDS'
  | 'PROVIDER_MODEL'
  | 'PROVIDER_REFUSED'
  | 'PROVIDER_ALLOWANCE'
  | 'PROVIDER_BUSY'
  | 'PROVIDER_FAULT'
  | 'PROVIDER_UNREACHABLE'
  | 'PROVIDER_TIMEOUT'
  | 'PROVIDER_CUT_OFF'
  | 'PROVIDER_REQUEST'
  | 'DAILY_ALLOWANCE'
  | 'TIMEOUT'
  | 'INTERRUPTED'
  | 'CANCELLED'
  | 'APPROVAL_FAILED'
  | 'INTERNAL';

export interface ErrorFrame {
  type: 'error';
  code: ErrorCode;
  message: string;
  retryable: boolean;
  /** The model is what failed, so the same message can be sent again with `interpreter: true`. */
  offerInterpreter?: boolean;
}

/** Always last, exactly once in each stream. */
interface DoneFrame {
  type: 'done';
}

interface StatusFrame {
  type: 'status';
  label: string;
}

/** First in each stream of a saved chat. */
interface RunFrame {
  type: 'run';
  runId: string;
  conversationId: string;
}

/** The call with this `id` waits for the user. `preview` holds the exact rows before and after. */
export interface ApprovalFrame {
  type: 'approval';
  id: string;
  approvalId: string;
  name: string;
  summary: string;
  preview: unknown;
}

type SubagentState = 'running' | 'done' | 'failed' | 'cancelled';

/** One tool call that a sub-agent has made. */
interface SubagentStep {
  name: string;
  ok: boolean;
  summary: string;
}

/** The whole state of a child; each frame replaces the one before it with the same `id`. */
export interface SubagentFrame {
  type: 'subagent';
  id: string;
  task: string;
  state: SubagentState;
  steps: SubagentStep[];
  /** The child's answer, as Markdown; empty while it runs. */
  summary: string;
}

export type Frame =
  | TextFrame
  | ToolCallFrame
  | ToolResultFrame
  | ErrorFrame
  | DoneFrame
  | StatusFrame
  | RunFrame
  | ApprovalFrame
  | SubagentFrame;

export interface HistoryEntry {
  role: 'user' | 'assistant';
  content: string;
}

/** The body of `POST /assistant/stream`. Retry is the same body again, with the same `requestId`. */
export type ChatRequest = {
  message: string;
  requestId?: string;
  /** Answer with the built-in interpreter, although a model is configured. */
  interpreter?: boolean;
} & ({ history?: HistoryEntry[]; chatId?: string } | { conversationId: string });

export interface ConversationSummary {
  id: string;
  title: string;
  updated_at: string;
}

/** `GET /api/v1/conversations?search=&offset=&limit=`, the latest first. */
export interface ConversationList {
  conversations: ConversationSummary[];
  has_more: boolean;
}

export interface StoredMessage {
  id: string;
  role: 'user' | 'assistant';
  content: string;
  /** A reply as it was streamed, with text joined and without `run`, `status` and `done`. Empty for the user's messages. */
  frames: Frame[];
  /** Shared by a message and its reply; what Retry sends, and what undoes the reply's writes as one. */
  request_id: string;
  created_at: string;
}

/** `GET /api/v1/conversations/{id}?before=&limit=`: the newest page, oldest message first. */
export interface ConversationPage extends ConversationSummary {
  messages: StoredMessage[];
  /** The `before` that fetches the page of earlier messages, or null at the start of the chat. */
  next_before: number | null;
  /** A run in progress. Its frames are not in `messages`: follow it from its start, onto the last message. */
  run: { id: string } | null;
  /** Those of this page's changes that have been undone since, from here or anywhere else. */
  undone_change_ids: number[];
}

/** `POST /assistant/replies/{requestId}/undo` */
export interface ReplyUndone {
  summary: string;
  undone_change_ids: number[];
}
