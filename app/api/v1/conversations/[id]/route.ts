import { jsonRoute } from '@/lib/api/rest';
import { deleteConversation, renameConversation, renameSchema } from '@/lib/assistant/conversations/edit';
import { pageSchema, readConversation } from '@/lib/assistant/conversations/read';

export const GET = jsonRoute(
  { summary: 'Read a saved chat’s latest messages', query: pageSchema, gives: 'Conversation' },
  ({ id, user, t }, query) => readConversation(user.id, id, query, t),
);

// Cookie only: these cannot be undone, nor wait for approval as a token's writes must in `ask` mode.
export const PATCH = jsonRoute(
  { summary: 'Rename a saved chat', body: renameSchema, gives: 'ConversationSummary', cookieOnly: true },
  ({ id, user, t }, body) => renameConversation(user.id, id, body, t),
);

export const DELETE = jsonRoute({ summary: 'Delete a saved chat', status: 204, cookieOnly: true }, ({ id, user, t }) =>
  deleteConversation(user.id, id, t),
);
