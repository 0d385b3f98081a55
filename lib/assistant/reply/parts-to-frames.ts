import { randomBytes } from 'node:crypto';
import type { TextStreamPart, ToolSet, TypedToolCall } from 'ai';
import { mend } from '@/lib/input/mend';
import type { CallEntry, Entry } from './entries';

type Part = TextStreamPart<ToolSet>;

/** One finished model request. */
export interface StepReport {
  text: string;
  reasoning: string;
  calls: number;
  inputTokens?: number;
  outputTokens?: number;
}

export interface PartHandlers {
  emit(entry: Entry): void;
  /** `input` is what the model sent, which need not be an object or even JSON. */
  runCall(call: CallEntry, input: unknown): Promise<void>;
  onStep(report: StepReport): void;
  onError(error: unknown): void;
}

/** Nine letters and digits, the only form that every known server takes back. */
export function newCallId(): string {
  return `c${randomBytes(6).toString('base64').replace(/\W/g, '0')}`;
}

/** Arguments as a card shows them and a provider takes them back: always an object. */
export function argumentsOf(input: unknown): Record<string, unknown> {
  const decoded = mend({ type: 'object' }, input);
  return typeof decoded === 'object' && !Array.isArray(decoded) ? { ...decoded } : {};
}

function callEntry({ toolName, input, providerMetadata }: TypedToolCall<ToolSet>): CallEntry {
  return {
    type: 'tool_call',
    id: newCallId(),
    name: toolName.slice(0, 64) || 'unnamed',
    arguments: argumentsOf(input),
    _signature: Object.values(providerMetadata ?? {})[0]?.thoughtSignature as string | undefined,
  };
}

/**
 * The one place where the SDK's parts become frames. Calls run from here, where the SDK would run them side by side,
 * answer an unknown or malformed one in its own words, and lose the result of a write that was stopped half-way.
 * A step's end is passed on only after its calls have run, so the next step sees them all.
 */
export function partsToFrames({ emit, runCall, onStep, onError }: PartHandlers): TransformStream<Part, Part> {
  let step: StepReport = { text: '', reasoning: '', calls: 0 };
  return new TransformStream({
    async transform(part, controller) {
      if (part.type === 'text-delta') {
        step.text += part.text;
        return emit({ type: 'text', delta: part.text });
      }
      if (part.type === 'reasoning-delta') {
        step.reasoning += part.text;
        return;
      }
      if (part.type === 'error') return onError(part.error);
      if (part.type === 'tool-call') {
        await runCall({ ...callEntry(part), _reasoning: step.calls === 0 ? step.reasoning : undefined }, part.input);
        step.calls += 1;
      }
      if (part.type === 'finish-step') {
        onStep({ ...step, inputTokens: part.usage.inputTokens, outputTokens: part.usage.outputTokens });
        step = { text: '', reasoning: '', calls: 0 };
      }
      controller.enqueue(part);
    },
  });
}
