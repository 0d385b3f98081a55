import { config } from '@/lib/config/config';
import type { Translator } from '@/lib/i18n/translator';
import { Tally } from '../metrics/tally';
import { parseChatRequest } from './chat-request';
import type { FrameSource } from './event-stream';
import { countMessage } from './limits';
import { savedChat } from './saved-chat';
import { temporaryChat } from './temporary-chat';

/** Takes a `ChatRequest`, or throws a `Refusal` before anything is streamed. The source that it gives must be run. */
export async function startChat(
  userId: string,
  raw: unknown,
  t: Translator,
  tally = new Tally(),
): Promise<FrameSource> {
  const input = parseChatRequest(raw, t);
  const interpreter = input.interpreter || !config().hasModel;
  const spent = await countMessage(userId, t);
  const admission = { userId, input, interpreter, barred: interpreter ? undefined : spent, tally };
  return input.conversationId ? savedChat(admission, input.conversationId) : temporaryChat(admission);
}
