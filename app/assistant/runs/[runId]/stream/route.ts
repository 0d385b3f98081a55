import { followRun } from '@/lib/assistant/runs/follow';
import { route } from '@/lib/http/route';
import { streamFrames } from '../../../stream-frames';

export const maxDuration = 300;

export const GET = route<{ runId: string }>({ accept: 'cookie' }, async ({ request, params, user, t }) => {
  const lastId = Number(/^\d{1,9}$/.exec(request.headers.get('last-event-id') ?? '')?.[0] ?? 0);
  return streamFrames(await followRun(user.id, params.runId, lastId, t), request);
});
