import {
  type JSONSchema7,
  jsonSchema,
  type ModelMessage,
  stepCountIs,
  streamText,
  ToolChoiceViolationError,
  type ToolSet,
} from 'ai';
import { log } from '@/lib/config/log';
import type { Translator } from '@/lib/i18n/translator';
import type { ErrorCode } from '../frames';
import type { Tally } from '../metrics/tally';
import { failureBehind } from '../provider/failure';
import type { ModelSettings } from '../provider/model';
import { accountOf } from './account';
import { type CallEntry, type Entry, resultsOf, unansweredCalls } from './entries';
import type { Fault } from './error-frame';
import { WORDS_ONLY_NOTE } from './instructions';
import { partsToFrames, type StepReport } from './parts-to-frames';
import { replyMessages } from './transcript';

export interface ToolSpec {
  name: string;
  description: string;
  parameters: object;
}

/** One model loop: a reply's, or a sub-agent's. */
export interface Exchange {
  settings: ModelSettings;
  system: string;
  /** Ends with the user's message. */
  history: ModelMessage[];
  /** The reply so far. `emit` and `runCall` add to it. */
  entries: readonly Entry[];
  tools: readonly ToolSpec[];
  mostSteps: number;
  /** Its reason is an `ErrorCode`. */
  signal: AbortSignal;
  t: Translator;
  tally: Tally;
  emit(entry: Entry): void;
  /** Leaves the call unanswered if it has to wait for approval. */
  runCall(call: CallEntry, input: unknown): Promise<void>;
}

/** `execute` only lets the SDK go on to the next step: `partsToFrames` runs the call, and `prepareStep` shows its result. */
export function declareTools(tools: readonly ToolSpec[]): ToolSet {
  const declared = Object.fromEntries(
    tools.map(({ name, description, parameters }) => [
      name,
      { description, inputSchema: jsonSchema(parameters as JSONSchema7), execute: () => null },
    ]),
  );
  // The SDK would take an inherited name, such as `toString`, for a tool, and stop without telling the model.
  return Object.setPrototypeOf(declared, null);
}

function failedTwice(entries: readonly Entry[]): boolean {
  const failed = new Set(resultsOf(entries).flatMap((result) => (result.ok ? [] : [result.id])));
  const calls = entries.flatMap((entry) =>
    entry.type === 'tool_call' && failed.has(entry.id) ? [entry.name + JSON.stringify(entry.arguments)] : [],
  );
  return new Set(calls).size < calls.length;
}

function faultBehind(error: unknown, tally: Tally): Fault {
  const failure = failureBehind(error);
  if (failure) {
    log.warn(failure, 'The model provider failed');
    tally.count('provider_error', failure.code);
  } else {
    log.error({ err: error }, 'A reply failed');
  }
  return failure ?? { code: 'INTERNAL' };
}

/** Talks with the model until it has answered, a write waits for approval, or a fault ends it. Never throws. */
export async function converse(exchange: Exchange): Promise<Fault | undefined> {
  const { system, history, entries, mostSteps, signal, t, tally, emit } = exchange;
  const errors: unknown[] = [];
  let last: StepReport | undefined;
  let messages: ModelMessage[] = [];
  const promptSize = (): number => system.length + JSON.stringify([exchange.tools, messages]).length;
  const waits = (): boolean => unansweredCalls(entries).length > 0;
  // A call in a step that must be words is dropped by the SDK, which leaves the step silent.
  const onError = (error: unknown): void => void (ToolChoiceViolationError.isInstance(error) || errors.push(error));

  const result = streamText({
    ...exchange.settings,
    system,
    // The SDK checks these against its schema on every call, and each step is given its messages below anyway.
    messages: history.slice(-1),
    tools: declareTools(exchange.tools),
    abortSignal: signal,
    stopWhen: [stepCountIs(mostSteps), waits, () => errors.length > 0],
    prepareStep({ stepNumber }) {
      messages = [...history, ...replyMessages(entries)];
      emit({ type: 'status', label: t(entries.length > 0 ? 'agent.status.analysing' : 'agent.status.thinking') });
      last = undefined;
      const wordsOnly = stepNumber === mostSteps - 1 || failedTwice(entries);
      return wordsOnly ? { messages, toolChoice: 'none', system: `${system}\n\n${WORDS_ONLY_NOTE}` } : { messages };
    },
    experimental_transform: () =>
      partsToFrames({
        emit,
        runCall: async (call, input) => (signal.aborted ? undefined : exchange.runCall(call, input)),
        onStep(report) {
          last = report;
          tally.step(report, promptSize);
        },
        onError,
      }),
  });
  await result.consumeStream({ onError });

  // A request that was stopped half-way is paid for all the same.
  if (signal.aborted && !last && messages.length > 0) tally.step({ text: '', reasoning: '', calls: 0 }, promptSize);
  if (signal.aborted) return { code: signal.reason as ErrorCode };
  if (errors.length > 0) return faultBehind(errors[0], tally);
  if (!waits() && (!last?.text.trim() || last.calls > 0)) emit({ type: 'text', delta: accountOf(entries, t) });
  return undefined;
}
