import type { FaultName } from './faults';

/** How servers other than OpenCode Zen differ from it. */
export type Quirk =
  | 'refuses-effort-with-tools'
  | 'refuses-temperature'
  | 'needs-reasoning-back'
  | 'refuses-reasoning-back'
  | 'no-call-index'
  | 'no-call-id'
  | 'same-call-id'
  | 'stop-with-calls'
  | 'reasoning-field'
  | 'think-tags'
  | 'think-tags-with-suffix'
  | 'think-tag-in-prompt'
  | 'stringified-values'
  | 'doubly-encoded'
  | 'keep-alives'
  | 'billing-event'
  | 'cost-before-done';

export interface ScriptedCall {
  name: string;
  /** A string goes out as it is, so it can be malformed JSON. */
  arguments: unknown;
}

/**
 * The answer to one model request. `{{data.transactions.0.id}}` in text or arguments stands for that part of the latest
 * tool result, `{{data.transactions.*.id}}` for a list, and `{{0:data.id}}` for a part of the turn's first result.
 */
export interface Step {
  reasoning?: string | string[];
  /** A string is cut into token-sized deltas; a list is sent as given. */
  text?: string | string[];
  calls?: ScriptedCall[];
  /** An HTTP error in place of a stream. */
  fault?: FaultName;
  /** How the stream breaks off, after whatever the step sends. */
  ending?: 'reset' | 'silent' | 'hang' | 'length' | 'error-event';
  /** Stops after this many text deltas (0: before the answer) until the test calls `release()`. */
  holdAfter?: number;
  /** Time before the first byte, and between deltas. */
  waitMs?: number;
  deltaMs?: number;
  /** Each text delta becomes `@` and this process's `performance.now()`, so that its delay can be measured. */
  stamped?: boolean;
}

export interface ScriptOptions {
  /** The script answers requests whose latest user message is this. A sub-agent's is its task. Default: a unique text. */
  message?: string;
  /** Only for the user whose id or name this is, so that parallel tests can send the same message. */
  user?: string;
  quirks?: Quirk[];
  /** Serve any number of turns, choosing the step by how far the turn has got. Otherwise each step is used once, in order. */
  repeat?: boolean;
}

export interface WireMessage {
  role: string;
  content: string | null;
  reasoning_content?: string;
  tool_call_id?: string;
  tool_calls?: { id: string; type: string; function: { name: string; arguments: string } }[];
}

export interface WireBody {
  model: string;
  messages: WireMessage[];
  tools?: { type: string; function: { name: string; description: string; parameters: object } }[];
  tool_choice?: unknown;
  temperature?: number;
  reasoning_effort?: string;
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
}

export interface SeenRequest {
  headers: Record<string, string | string[] | undefined>;
  body: WireBody;
  /** Why the server refused it, if it did. */
  refused?: string;
  /** The app hung up before the answer was complete. */
  aborted: boolean;
}
