import { withContract } from '@/lib/api/contract';
import { decideTokenApproval } from '@/lib/api/token-approvals';
import { decisionSchema } from '@/lib/assistant/approvals/decide';
import { readJson } from '@/lib/http/body';
import { route } from '@/lib/http/route';

export const POST = withContract(
  { summary: 'Approve or decline a token’s write', body: decisionSchema, gives: '{summary, data}', cookieOnly: true },
  route<{ id: string }>({ accept: 'cookie' }, async ({ request, params, user, t }) =>
    Response.json(await decideTokenApproval(user.id, params.id, await readJson(request, t), t)),
  ),
);
