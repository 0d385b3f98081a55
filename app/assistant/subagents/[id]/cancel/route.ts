import { askToStop } from '@/lib/assistant/runs/stop';
import { route } from '@/lib/http/route';

export const POST = route<{ id: string }>({ accept: 'cookie' }, async ({ params, user, t }) => {
  await askToStop(user.id, 'subagent', params.id, t);
  return Response.json({ ok: true });
});
