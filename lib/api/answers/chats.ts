import { z } from 'zod';
import type { ConversationPage, Frame } from '@/lib/assistant/frames';
import { time, whole } from './values';

export const ConversationSummary = z.object({ id: z.string(), title: z.string(), updated_at: time });
export const ConversationList = z.object({ conversations: ConversationSummary.array(), has_more: z.boolean() });

const frame = z.custom<Frame>().meta({ type: 'object', required: ['type'], properties: { type: { type: 'string' } } });

export const Conversation = z.toZod<ConversationPage>()(
  ConversationSummary.extend({
    messages: z
      .object({
        id: z.string(),
        role: z.enum(['user', 'assistant']),
        content: z.string(),
        frames: frame.array().describe('A reply as /assistant/stream sent it'),
        request_id: z.string(),
        created_at: time,
      })
      .array(),
    next_before: whole.nullable(),
    run: z.object({ id: z.string() }).nullable().describe('A reply that is still being written'),
    undone_change_ids: whole.array(),
  }),
);
