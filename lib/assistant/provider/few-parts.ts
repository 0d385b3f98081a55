import type {
  LanguageModelV3GenerateResult,
  LanguageModelV3StreamPart,
  LanguageModelV3StreamResult,
} from '@ai-sdk/provider';
import type { OnText } from './read-answer';

function closingParts({ content, finishReason, usage }: LanguageModelV3GenerateResult): LanguageModelV3StreamPart[] {
  const id = 'reasoning';
  const reasoning = content.flatMap((part): LanguageModelV3StreamPart[] =>
    part.type === 'reasoning'
      ? [
          { type: 'reasoning-start', id },
          { type: 'reasoning-delta', id, delta: part.text },
          { type: 'reasoning-end', id },
        ]
      : [],
  );
  return [
    ...reasoning,
    ...content.filter((part) => part.type === 'tool-call'),
    { type: 'finish', finishReason, usage },
  ];
}

/**
 * One answer as the few parts that are worth the SDK's cost for each: text in batches, then reasoning and calls whole,
 * since those are never shown piece by piece. A failure before any text rejects, so that the SDK may ask again.
 */
export function fewParts(
  ask: (onText: OnText) => PromiseLike<LanguageModelV3GenerateResult>,
): Promise<LanguageModelV3StreamResult> {
  const id = 'text';
  let hasText = false;
  let controller: ReadableStreamDefaultController<LanguageModelV3StreamPart> | undefined;
  const stream = new ReadableStream<LanguageModelV3StreamPart>({
    start(given) {
      controller = given;
    },
    cancel() {
      controller = undefined;
    },
  });
  return new Promise((resolve, reject) => {
    const onText: OnText = (delta) => {
      if (!hasText) controller?.enqueue({ type: 'text-start', id });
      hasText = true;
      controller?.enqueue({ type: 'text-delta', id, delta });
      resolve({ stream });
    };
    const close = (parts: LanguageModelV3StreamPart[]): void => {
      if (hasText) controller?.enqueue({ type: 'text-end', id });
      for (const part of parts) controller?.enqueue(part);
      controller?.close();
      resolve({ stream });
    };
    ask(onText).then(
      (result) => close(closingParts(result)),
      (error: unknown) => (hasText ? close([{ type: 'error', error }]) : reject(error)),
    );
  });
}
