import { addFragment, type CallFragment, isComplete, type WholeCall } from './call-fragments';
import { classify, errorEvent, type Failure } from './failure';
import { ThinkTags } from './think-tags';

interface Delta {
  content?: string | { text?: string }[] | null;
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

const FAILED_FINISHES: Record<string, Failure> = {
  length: { code: 'PROVIDER_CUT_OFF', identifier: 'length' },
  content_filter: { code: 'PROVIDER_REFUSED', identifier: 'content_filter' },
  error: { code: 'PROVIDER_FAULT', identifier: 'error' },
};

/** Gathers one answer from a server's events. Text can be taken as it comes; all else is given whole at the end. */
export class Answer {
  private readonly content = new ThinkTags();
  private readonly calls: WholeCall[] = [];
  private usage: StreamEvent['usage'];
  private hasSpoken = false;
  /** The server has said that the answer is whole. Usage may still follow. */
  finished = false;
  /** Nothing that follows matters. */
  over = false;
  failure: Failure | undefined;

  add(data: string): void {
    if (this.over || !data) return;
    if (data === '[DONE]') {
      this.finished = this.over = true;
      return;
    }
    const event: StreamEvent = JSON.parse(data);
    if (event.error) {
      this.failure = classify(data, Number(event.error.code) || 500);
      this.over = true;
    }
    this.usage = event.usage ?? this.usage;
    const choice = event.choices?.[0];
    if (choice?.delta) this.addDelta(choice.delta);
    if (choice?.finish_reason) {
      this.finished = true;
      this.failure ??= FAILED_FINISHES[choice.finish_reason];
    }
  }

  /** The text since the last time, without the blank lines that models put before an answer. */
  takeText(): string {
    const text = this.hasSpoken ? this.content.take() : this.content.take().trimStart();
    this.hasSpoken ||= text !== '';
    return text;
  }

  /** The last events for the SDK. An answer that failed or was cut off runs none of its calls. */
  closingEvents(): object[] {
    this.content.end();
    // A stream may just stop. Whole JSON shows that a call is complete; nothing shows that text is.
    const whole = this.finished || (this.calls.length > 0 && this.calls.every(isComplete));
    const failure = this.failure ?? (whole ? undefined : { code: 'PROVIDER_CUT_OFF' });
    const tool_calls = (failure ? [] : this.calls).map((call, index) => ({
      index,
      id: `call_${index}`,
      function: { name: call.function.name || 'unnamed', arguments: call.function.arguments },
      extra_content: call.extra_content,
    }));
    const delta = { reasoning_content: this.content.reasoning, content: this.takeText(), tool_calls };
    const usage = { prompt_tokens: this.usage?.prompt_tokens, completion_tokens: this.usage?.completion_tokens };
    const last = { choices: [{ delta, finish_reason: tool_calls.length > 0 ? 'tool_calls' : 'stop' }], usage };
    return failure ? [last, errorEvent(failure)] : [last];
  }

  private addDelta({ content, refusal, reasoning_content, reasoning, tool_calls }: Delta): void {
    this.content.reasoning += reasoning_content ?? reasoning ?? '';
    if (content) this.content.add(Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : content);
    if (typeof refusal === 'string') this.content.add(refusal);
    for (const fragment of tool_calls ?? []) addFragment(this.calls, fragment);
  }
}
