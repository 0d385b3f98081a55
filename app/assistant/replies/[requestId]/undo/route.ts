import { undoReply } from '@/lib/assistant/reply/undo-reply';
import { route } from '@/lib/http/route';

export const POST = route<{ requestId: string }>({ accept: 'cookie' }, async ({ params, user }) =>
  Response.json(await undoReply(user.id, params.requestId)),
);
