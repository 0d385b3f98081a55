import { stopReply } from '@/lib/assistant/runs/stop';
import { route } from '@/lib/http/route';

export const POST = route<{ runId: string }>({ accept: 'cookie' }, async ({ params, user, t }) => {
  await stopReply(user.id, params.runId, t);
  return Response.json({ ok: true });
});
