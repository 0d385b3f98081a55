import type { ColumnType, Generated } from 'kysely';
import type { ChangeSource } from './ledger';

/** Written as text, since `pg` would send a list as a Postgres array. */
type Json<Value = unknown> = ColumnType<Value, string, string>;

export interface ConversationsTable {
  user_id: string;
  id: string;
  title: string;
  /** `foldTight(title)` */
  folded: string;
  updated_at: Generated<Date>;
}

/** A message and its reply. */
export interface TurnsTable {
  user_id: string;
  conversation_id: string;
  request_id: string;
  position: Generated<number>;
  message: string;
  /** The reply as far as its ended runs took it. */
  entries: Json;
  /** `foldTight` of the message and the reply's text. */
  folded: string;
  interpreter: boolean;
  created_at: Generated<Date>;
}

/** Work that one process is doing and any other may follow or stop: a saved reply, or a sub-agent of any reply. */
export interface RunsTable {
  user_id: string;
  id: string;
  kind: 'reply' | 'subagent';
  conversation_id: string | null;
  request_id: string;
  stop_asked: Generated<boolean>;
  beat_at: Generated<Date>;
  ended_at: Date | null;
}

/** A run's frames in batches, kept for a short while so that its stream can be replayed. */
export interface RunFramesTable {
  user_id: string;
  run_id: string;
  first_id: number;
  last_id: number;
  entries: Json;
}

export type ApprovalState = 'pending' | 'approved' | 'declined';

export interface ApprovalsTable {
  user_id: string;
  id: string;
  source: ChangeSource;
  /** A saved chat, a temporary one, or neither for a write made with a token. */
  conversation_id: string | null;
  chat_id: string | null;
  request_id: string | null;
  /** The name of the token that asked. */
  asked_by: string | null;
  call_id: string;
  name: string;
  arguments: Json;
  summary: string;
  preview: Json;
  fingerprint: string;
  state: Generated<ApprovalState>;
  result: ColumnType<unknown, never, string>;
  created_at: Generated<Date>;
  expires_at: Generated<Date>;
}

/** Which message a `requestId` stands for. Only a keyed digest is kept, since a temporary chat stores no text. */
export interface ChatRequestsTable {
  user_id: string;
  request_id: string;
  digest: string;
  retries: Generated<number>;
  created_at: Generated<Date>;
}

/** Counts for the whole installation, by UTC day. They name no user and hold no content. */
export interface MetricsTable {
  day: string;
  name: string;
  label: string;
  count: bigint;
}

export interface AssistantTables {
  conversations: ConversationsTable;
  turns: TurnsTable;
  runs: RunsTable;
  run_frames: RunFramesTable;
  approvals: ApprovalsTable;
  chat_requests: ChatRequestsTable;
  metrics: MetricsTable;
}
