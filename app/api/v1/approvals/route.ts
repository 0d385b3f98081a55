import { jsonRoute } from '@/lib/api/rest';
import { listTokenApprovals } from '@/lib/api/token-approvals';

export const GET = jsonRoute(
  { summary: 'List the writes of tokens that wait for approval', gives: 'ApprovalList', cookieOnly: true },
  async ({ user }) => ({ approvals: await listTokenApprovals(user.id) }),
);
