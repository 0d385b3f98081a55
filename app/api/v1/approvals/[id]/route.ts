import { jsonRoute } from '@/lib/api/rest';
import { decideTokenApproval } from '@/lib/api/token-approvals';
import { decisionSchema } from '@/lib/assistant/approvals/decide';

export const POST = jsonRoute(
  { summary: 'Approve or decline a token’s write', body: decisionSchema, gives: 'Decided', cookieOnly: true },
  ({ id, user, t }, body) => decideTokenApproval(user.id, id, body, t),
);
