import { addFragment, type CallFragment, isComplete, type WholeCall } from './call-fragments';
import { classify, type Failure } from './failure';
import type { ThinkTags } from './think-tags';

interface Delta {
  content?: string | { type?: string; text?: string }[] | null;
  refusal?: unknown;
  reasoning_content?: string | null;
  reasoning?: string | null;
  tool_calls?: CallFragment[] | null;
}

interface StreamEvent {
  choices?: { delta?: Delta | null; finish_reason?: string | null }[];
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null;
  error?: { code?: unknown } | null;
}

/** Text, reasoning and arguments together. A real model writes less in the 300 s that a reply has. */
export const ANSWER_CHARACTERS = 500_000;
const MOST_CALLS = 100;
export const TOO_LONG: Failure = { code: 'PROVIDER_CUT_OFF', identifier: 'too_long' };

/** Some servers send content as a list, whose other parts hold reasoning. */
function textIn(content: Delta['content']): string {
  if (!Array.isArray(content)) return content ?? '';
  return content.map(({ type = 'text', text = '' }) => (type === 'text' ? text : '')).join('');
}

const FAILED_FINISHES: Record<string, Failure> = {
  length: { code: 'PROVIDER_CUT_OFF', identifier: 'length' },
  content_filter: { code: 'PROVIDER_REFUSED', identifier: 'content_filter' },
  error: { code: 'PROVIDER_FAULT', identifier: 'error' },
};

/** Gathers one answer from any server's events. Text can be taken as it comes; all else is given whole at the end. */
export class Answer {
  private readonly calls: WholeCall[] = [];
  private usage: StreamEvent['usage'];
  private hasSpoken = false;
  private characters = 0;
  /** The server has said that the answer is whole. Usage may still follow. */
  finished = false;
  /** Nothing that follows matters. */
  over = false;
  failure: Failure | undefined;

  constructor(private readonly content: ThinkTags) {}

  add(data: string): void {
    if (this.over || !data) return;
    if (data === '[DONE]') {
      this.finished = true;
      this.over = true;
      return;
    }
    try {
      this.addEvent(JSON.parse(data), data);
    } catch {
      // Skipping an event could drop a digit from an amount.
      this.breakOff({ code: 'PROVIDER_CUT_OFF', identifier: 'unreadable_event' });
    }
  }

  breakOff(failure: Failure): void {
    if (!this.finished) this.failure ??= failure;
    this.over = true;
  }

  /** A stream may just stop. Whole JSON then shows that a call is complete; nothing shows that text is. */
  end(): void {
    if (this.calls.length === 0 || !this.calls.every(isComplete)) this.breakOff({ code: 'PROVIDER_CUT_OFF' });
    this.content.end(!this.failure);
  }

  /** The text since the last time, without the blank lines that models put before an answer. */
  takeText(): string {
    const text = this.hasSpoken ? this.content.take() : this.content.take().trimStart();
    this.hasSpoken ||= text !== '';
    return text;
  }

  /** All but the text, as a server that does not stream would send it. */
  completion(): object {
    const tool_calls = this.calls.map((call) => ({ function: call.function, extra_content: call.extra_content }));
    const message = { reasoning_content: this.content.reasoning, tool_calls };
    const usage = this.usage && {
      prompt_tokens: this.usage.prompt_tokens,
      completion_tokens: this.usage.completion_tokens,
    };
    return { choices: [{ message, finish_reason: tool_calls.length > 0 ? 'tool_calls' : 'stop' }], usage };
  }

  private addEvent({ error, usage, choices }: StreamEvent, data: string): void {
    if (error) {
      this.failure = classify(data, Number(error.code) || 500);
      this.over = true;
    }
    this.usage = usage ?? this.usage;
    const choice = choices?.[0];
    if (choice?.delta) this.addDelta(choice.delta);
    if (choice?.finish_reason) {
      this.finished = true;
      this.failure ??= FAILED_FINISHES[choice.finish_reason];
    }
  }

  private addDelta({ content, refusal, reasoning_content, reasoning, tool_calls }: Delta): void {
    const thought = `${reasoning_content || reasoning || ''}`;
    const said = textIn(content) + (typeof refusal === 'string' ? refusal : '');
    this.content.reasoning += thought;
    if (said) this.content.add(said);
    this.characters += thought.length + said.length;
    for (const fragment of tool_calls ?? []) this.characters += addFragment(this.calls, fragment);
    if (this.characters > ANSWER_CHARACTERS || this.calls.length > MOST_CALLS) {
      this.failure = TOO_LONG;
      this.over = true;
    }
  }
}
