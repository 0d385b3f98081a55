import { deleteConversation, renameConversation } from '@/lib/assistant/conversations/edit';
import { readConversation } from '@/lib/assistant/conversations/read';
import { readJson } from '@/lib/http/body';
import { readQuery } from '@/lib/http/query';
import { route } from '@/lib/http/route';

export const GET = route<{ id: string }>({ accept: 'either' }, async ({ request, params, user, t }) =>
  Response.json(await readConversation(user.id, params.id, readQuery(request), t)),
);

// Cookie only: these cannot be undone, nor wait for approval as a token's writes must in `ask` mode.
export const PATCH = route<{ id: string }>({ accept: 'cookie' }, async ({ request, params, user, t }) =>
  Response.json(await renameConversation(user.id, params.id, await readJson(request, t), t)),
);

export const DELETE = route<{ id: string }>({ accept: 'cookie' }, async ({ params, user, t }) => {
  await deleteConversation(user.id, params.id, t);
  return new Response(null, { status: 204 });
});
