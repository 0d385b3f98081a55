import { createParser } from 'eventsource-parser';
import { Answer } from './answer';

/** The page draws at most once in 60 ms, so nobody sees finer pieces. */
const TEXT_BATCH_MS = 50;
/** Usage follows the finish reason at once or not at all. */
const USAGE_WAIT_MS = 2_000;

const encoder = new TextEncoder();

async function gather(
  body: ReadableStream<Uint8Array>,
  idleMs: number,
  send: (events: object[]) => void,
): Promise<void> {
  const answer = new Answer();
  const parser = createParser({ onEvent: ({ data }) => answer.add(data) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  const hangUp = (): void => void reader.cancel().catch(() => {});
  const idle = setTimeout(() => {
    if (!answer.finished) answer.failure ??= { code: 'PROVIDER_TIMEOUT' };
    hangUp();
  }, idleMs);
  let usageWait: NodeJS.Timeout | undefined;
  let batch: NodeJS.Timeout | undefined;
  const sendText = (): void => {
    const content = answer.takeText();
    batch = content ? setTimeout(sendText, TEXT_BATCH_MS) : undefined;
    if (content) send([{ choices: [{ delta: { content } }] }]);
  };

  try {
    while (!answer.over) {
      const { value } = await reader.read();
      // A last event may lack its blank line.
      parser.feed(value ? decoder.decode(value, { stream: true }) : '\n\n');
      if (!value) break;
      idle.refresh();
      if (!batch) sendText();
      if (answer.finished) usageWait ??= setTimeout(hangUp, USAGE_WAIT_MS);
    }
  } catch (error) {
    if (!answer.finished) answer.failure ??= { code: 'PROVIDER_CUT_OFF', identifier: (error as Error).name };
  }
  for (const timer of [idle, usageWait, batch]) clearTimeout(timer);
  send(answer.closingEvents());
  // Reading on to the end keeps the connection for the next request.
  const lingering = setTimeout(hangUp, USAGE_WAIT_MS).unref();
  void drain(reader).finally(() => clearTimeout(lingering));
}

async function drain(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
  while (!(await reader.read().catch(() => ({ done: true }))).done);
}

/**
 * Rewrites any server's stream as a short, regular one that never throws. The SDK's cost is per event, and reasoning
 * and arguments are never shown piece by piece, so they reach it whole, and text in batches.
 */
export function tidyStream(body: ReadableStream<Uint8Array>, idleMs: number): ReadableStream<Uint8Array> {
  let wanted = true;
  return new ReadableStream({
    async start(controller) {
      await gather(body, idleMs, (events) => {
        if (wanted)
          controller.enqueue(encoder.encode(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')));
      });
      if (wanted) controller.close();
    },
    cancel() {
      wanted = false;
    },
  });
}
