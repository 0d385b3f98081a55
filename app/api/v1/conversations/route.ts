import { listConversations } from '@/lib/assistant/conversations/list';
import { route } from '@/lib/http/route';
import { fromEntries } from '@/lib/input/parse-input';

export const GET = route({ accept: 'either' }, async ({ request, user, t }) =>
  Response.json(await listConversations(user.id, fromEntries(new URL(request.url).searchParams), t)),
);
