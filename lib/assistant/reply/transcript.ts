import type { AssistantContent, ModelMessage, ToolResultPart } from 'ai';
import type { HistoryEntry } from '../frames';
import { type CallEntry, type Entry, type ResultEntry, resultsOf } from './entries';
import { compactResult, wholeResult } from './result-text';

export const HISTORY_MESSAGES = 20;
const HISTORY_CHARACTERS = 100_000;
/** With the history this stays under 192,000 tokens, past which the gateway cuts input without saying so. */
const WHOLE_RESULT_CHARACTERS = 150_000;

interface Step {
  text: string;
  calls: CallEntry[];
}

export function stepsOf(entries: readonly Entry[]): Step[] {
  const steps: Step[] = [];
  for (const entry of entries) {
    if (entry.type !== 'text' && entry.type !== 'tool_call') continue;
    let step = steps.at(-1);
    if (!step || (step.calls.length > 0 && (entry.type === 'text' || entry._reasoning !== undefined))) {
      step = { text: '', calls: [] };
      steps.push(step);
    }
    if (entry.type === 'text') step.text += entry.delta;
    else step.calls.push(entry);
  }
  return steps;
}

/** Providers refuse a history that holds any other characters in a name, even one that their model made up. */
const wireName = (call: CallEntry): string => call.name.replace(/[^\w-]/g, '_');

function said({ text, calls }: Step): AssistantContent {
  const reasoning = calls[0]?._reasoning;
  return [
    ...(reasoning ? [{ type: 'reasoning' as const, text: reasoning }] : []),
    ...(text ? [{ type: 'text' as const, text }] : []),
    ...calls.map((call) => ({
      type: 'tool-call' as const,
      toolCallId: call.id,
      toolName: wireName(call),
      input: call.arguments,
      providerOptions: call._signature ? { google: { thoughtSignature: call._signature } } : undefined,
    })),
  ];
}

/** A reply for the model: each call answered, in call order. The latest results are whole while `room` lasts. */
export function replyMessages(entries: readonly Entry[], room = WHOLE_RESULT_CHARACTERS): ModelMessage[] {
  let left = room;
  const write = (result: ResultEntry): string => {
    const whole = left > 0 ? wholeResult(result) : '';
    left -= whole.length;
    return left > 0 ? whole : compactResult(result);
  };
  const texts = new Map(
    resultsOf(entries)
      .toReversed()
      .map((result) => [result.id, write(result)]),
  );
  // A call that has no result was still waiting for approval when the user moved on.
  const answer = (call: CallEntry): ToolResultPart => ({
    type: 'tool-result',
    toolCallId: call.id,
    toolName: wireName(call),
    output: {
      type: 'text',
      value:
        texts.get(call.id) ?? JSON.stringify({ ok: false, tool: call.name, summary: 'Not run.', code: 'DECLINED' }),
    },
  });
  return stepsOf(entries).flatMap((step): ModelMessage[] => [
    { role: 'assistant', content: said(step) },
    ...(step.calls.length > 0 ? [{ role: 'tool' as const, content: step.calls.map(answer) }] : []),
  ]);
}

function sizeOf(message: HistoryEntry | ModelMessage): number {
  return typeof message.content === 'string' ? message.content.length : JSON.stringify(message.content).length;
}

/** The latest messages that fit. A reply with its calls and results is one message, kept or dropped whole. */
export function trimHistory(history: readonly (HistoryEntry | ModelMessage)[][]): ModelMessage[] {
  const latest = history.filter((parts) => parts.length > 0).slice(-HISTORY_MESSAGES);
  let size = 0;
  const tooOld = latest.findLastIndex((parts) => {
    size += parts.reduce((sum, part) => sum + sizeOf(part), 0);
    return size > HISTORY_CHARACTERS;
  });
  return latest.slice(tooOld + 1).flat();
}
