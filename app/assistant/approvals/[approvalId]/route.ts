import { answerApproval } from '@/lib/assistant/approvals/answer';
import { readJson } from '@/lib/http/body';
import { route } from '@/lib/http/route';
import { streamFrames } from '../../stream-frames';

export const maxDuration = 300;

export const POST = route<{ approvalId: string }>({ accept: 'cookie' }, async ({ request, params, user, t }) =>
  streamFrames(await answerApproval(user.id, params.approvalId, await readJson(request, t), t), request),
);
