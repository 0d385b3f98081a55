import type { Translator } from '@/lib/i18n/translator';
import type { Frame, ToolCallFrame, ToolResultFrame } from '../frames';

interface Repeatable {
  /** A retried write whose receipt is shown already: only the model sees it. */
  _repeat?: true;
}

export interface CallEntry extends ToolCallFrame, Repeatable {
  /** On the first call of each step, if only empty: the reasoning that led to it, which some providers want back. */
  _reasoning?: string;
  _signature?: string;
}

export interface ResultEntry extends ToolResultFrame, Repeatable {
  /** What only the model is told, such as a failure's hint. */
  _detail?: object;
}

/** A frame with what the model needs of it. A reply's entries are its one record: stream, store and prompt. */
export type Entry = Exclude<Frame, ToolCallFrame | ToolResultFrame> | CallEntry | ResultEntry;

export type NotRun = 'DECLINED' | 'EXPIRED' | 'CANCELLED';

/** The one way out of the server, to the browser or the provider: keys that start with `_` stay behind. */
export function publicJson(value: unknown): string {
  return JSON.stringify(value, (key, field) => (key.startsWith('_') ? undefined : field));
}

/** Adds an entry to a reply as it is kept: text joined, each sub-agent once, and an approval only while it waits. */
export function keep(entries: Entry[], entry: Entry): void {
  if (entry.type === 'run' || entry.type === 'status' || entry.type === 'done') return;
  const last = entries.at(-1);
  if (entry.type === 'text' && last?.type === 'text') {
    entries[entries.length - 1] = { type: 'text', delta: last.delta + entry.delta };
    return;
  }
  const replaces = (old: Entry): boolean =>
    (entry.type === 'subagent' && old.type === 'subagent' && old.id === entry.id) ||
    (entry.type === 'tool_result' && old.type === 'approval' && old.id === entry.id);
  const index = entries.findIndex(replaces);
  entries[index < 0 ? entries.length : index] = entry;
}

export function joined(entries: readonly Entry[]): Entry[] {
  const kept: Entry[] = [];
  for (const entry of entries) keep(kept, entry);
  return kept;
}

export function textOf(entries: readonly Entry[]): string {
  let text = '';
  let afterCall = false;
  for (const entry of entries) {
    if (entry.type === 'tool_call') afterCall = true;
    if (entry.type !== 'text') continue;
    text += afterCall && text ? `\n\n${entry.delta}` : entry.delta;
    afterCall = false;
  }
  return text;
}

export function resultsOf(entries: readonly Entry[]): ResultEntry[] {
  return entries.filter((entry) => entry.type === 'tool_result');
}

export function unansweredCalls(entries: readonly Entry[]): CallEntry[] {
  const answered = new Set(resultsOf(entries).map((result) => result.id));
  return entries.filter((entry): entry is CallEntry => entry.type === 'tool_call' && !answered.has(entry.id));
}

export function notRun({ id, name }: { id: string; name: string }, code: NotRun, t: Translator): ResultEntry {
  const summary = t(`agent.notRun.${code}`);
  return { type: 'tool_result', id, name, ok: false, summary, data: null, code, _detail: { retryable: false } };
}
