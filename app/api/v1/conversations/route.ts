import { jsonRoute } from '@/lib/api/rest';
import { listConversations, listSchema } from '@/lib/assistant/conversations/list';

export const GET = jsonRoute(
  { summary: 'List saved chats', query: listSchema, gives: 'ConversationList' },
  ({ user, t }, query) => listConversations(user.id, query, t),
);
