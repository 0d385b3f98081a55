import { jsonRoute } from '@/lib/api/rest';
import { createToken, listTokens, newTokenSchema } from '@/lib/auth/tokens';

export const GET = jsonRoute(
  { summary: 'List personal tokens', gives: 'TokenList', cookieOnly: true },
  async ({ user }) => ({ tokens: await listTokens(user.id) }),
);

export const POST = jsonRoute(
  { summary: 'Make a token', body: newTokenSchema, status: 201, gives: 'NewToken', cookieOnly: true },
  ({ user, t }, body) => createToken(user.id, body, t),
);
