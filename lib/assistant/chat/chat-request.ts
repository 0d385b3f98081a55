import { z } from 'zod';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import { invalid } from '@/lib/input/refusal';
import { toStorable } from '@/lib/text/storable';

export const MESSAGE_CHARACTERS = 8_000;

const uuid = z.guid().toLowerCase().optional();

const entry = z.strictObject({ role: z.enum(['user', 'assistant']), content: z.string().max(32_000) });

/** The pipes keep `parseInput` from mending: a message or history of another shape is refused, not guessed at. */
const schema = z.object({
  message: z.unknown().pipe(z.string()),
  history: z.unknown().pipe(z.array(entry)).optional(),
  chatId: uuid,
  conversationId: uuid,
  requestId: z.string().min(1).max(200).optional(),
  interpreter: z.boolean().default(false),
});

export type ChatInput = z.output<typeof schema>;

export function parseChatRequest(raw: unknown, t: Translator): ChatInput {
  const input = parseInput(schema, raw, t);
  const message = toStorable(input.message);
  if (!message.trim()) throw invalid('message', t('agent.request.empty'));
  if (message.length > MESSAGE_CHARACTERS && [...message].length > MESSAGE_CHARACTERS) {
    throw invalid('message', t('agent.request.tooLong', { limit: MESSAGE_CHARACTERS }));
  }
  if (input.conversationId && (input.history || input.chatId)) {
    throw invalid('conversationId', t('agent.request.bothKinds'));
  }
  return { ...input, message };
}
