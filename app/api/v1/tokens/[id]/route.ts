import { jsonRoute } from '@/lib/api/rest';
import { revokeToken } from '@/lib/auth/tokens';

export const DELETE = jsonRoute({ summary: 'Revoke a token', status: 204, cookieOnly: true }, ({ id, user, t }) =>
  revokeToken(user.id, id, t),
);
