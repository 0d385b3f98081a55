import { deleteConversation, renameConversation } from '@/lib/assistant/conversations/edit';
import { readConversation } from '@/lib/assistant/conversations/read';
import { readJson } from '@/lib/http/body';
import { route } from '@/lib/http/route';
import { fromEntries } from '@/lib/input/parse-input';

export const GET = route<{ id: string }>({ accept: 'either' }, async ({ request, params, user, t }) =>
  Response.json(await readConversation(user.id, params.id, fromEntries(new URL(request.url).searchParams), t)),
);

// Cookie only: these cannot be undone, nor wait for approval as a token's writes must in `ask` mode.
export const PATCH = route<{ id: string }>({ accept: 'cookie' }, async ({ request, params, user, t }) =>
  Response.json(await renameConversation(user.id, params.id, await readJson(request, t), t)),
);

export const DELETE = route<{ id: string }>({ accept: 'cookie' }, async ({ params, user, t }) => {
  await deleteConversation(user.id, params.id, t);
  return new Response(null, { status: 204 });
});
