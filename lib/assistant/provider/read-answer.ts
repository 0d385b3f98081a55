import type { IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import { ANSWER_CHARACTERS, Answer, TOO_LONG } from './answer';
import { callError, failureBehind } from './failure';
import { type ThinkingHabit, ThinkTags } from './think-tags';

/** The page draws at most once in 60 ms, so nobody sees finer pieces. Any longer, and a busy server runs late. */
const TEXT_BATCH_MS = 40;
/** Usage and the end of the body follow the finish reason at once, or not at all. */
const LINGER_MS = 2_000;

export type OnText = (text: string) => void;

/** Passes a stream's text on in batches, the first at once, and gives all the rest as one chat completion. */
export function readAnswer(body: IncomingMessage, habit: ThinkingHabit, onText: OnText): Promise<object> {
  const answer = new Answer(new ThinkTags(habit));
  const parser = createParser({
    maxBufferSize: ANSWER_CHARACTERS,
    onEvent: ({ data }) => answer.add(data),
    onError: ({ type }) => type === 'max-buffer-size-exceeded' && answer.breakOff(TOO_LONG),
  });
  let batch: NodeJS.Timeout | undefined;
  let linger: NodeJS.Timeout | undefined;
  const sendText = (): void => {
    const text = answer.takeText();
    batch = text ? setTimeout(sendText, TEXT_BATCH_MS) : undefined;
    if (text) onText(text);
  };

  return new Promise((resolve, reject) => {
    const settle = (): void => {
      answer.end();
      const text = answer.takeText();
      clearTimeout(batch);
      if (text) onText(text);
      if (answer.failure) reject(callError(answer.failure));
      else resolve(answer.completion());
    };
    // The body is read on past `[DONE]`, which keeps the connection for the next request.
    body.on('data', (chunk: string) => {
      if (answer.over) return;
      parser.feed(chunk);
      if (answer.over && answer.failure) body.destroy();
      else if (answer.finished) linger ??= setTimeout(() => body.destroy(), LINGER_MS);
      if (answer.over) settle();
      else if (!batch) sendText();
    });
    body.on('error', (error: NodeJS.ErrnoException) => {
      answer.breakOff(failureBehind(error) ?? { code: 'PROVIDER_CUT_OFF', identifier: error.code });
    });
    body.on('close', () => {
      clearTimeout(linger);
      // The last event may lack its blank line.
      if (!answer.over) parser.feed('\n\n');
      settle();
    });
  });
}
