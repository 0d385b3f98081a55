import { listConversations } from '@/lib/assistant/conversations/list';
import { readQuery } from '@/lib/http/query';
import { route } from '@/lib/http/route';

export const GET = route({ accept: 'either' }, async ({ request, user, t }) =>
  Response.json(await listConversations(user.id, readQuery(request), t)),
);
