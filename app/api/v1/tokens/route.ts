import { createToken, listTokens } from '@/lib/auth/tokens';
import { readJson } from '@/lib/http/body';
import { route } from '@/lib/http/route';

export const GET = route({ accept: 'cookie' }, async ({ user }) =>
  Response.json({ tokens: await listTokens(user.id) }),
);

export const POST = route({ accept: 'cookie' }, async ({ request, user, t }) =>
  Response.json(await createToken(user.id, await readJson(request, t), t), { status: 201 }),
);
