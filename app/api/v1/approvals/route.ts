import { withContract } from '@/lib/api/contract';
import { listTokenApprovals } from '@/lib/api/token-approvals';
import { route } from '@/lib/http/route';

export const GET = withContract(
  { summary: 'List the writes of tokens that wait for approval', gives: '{approvals}', cookieOnly: true },
  route({ accept: 'cookie' }, async ({ user }) => Response.json({ approvals: await listTokenApprovals(user.id) })),
);
