import { revokeToken } from '@/lib/auth/tokens';
import { route } from '@/lib/http/route';

export const DELETE = route<{ id: string }>({ accept: 'cookie' }, async ({ params, user, t }) => {
  await revokeToken(user.id, params.id, t);
  return new Response(null, { status: 204 });
});
