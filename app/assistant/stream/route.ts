import { startChat } from '@/lib/assistant/chat/start-chat';
import { readJson } from '@/lib/http/body';
import { route } from '@/lib/http/route';
import { streamFrames } from '../stream-frames';

export const maxDuration = 300;

export const POST = route({ accept: 'cookie' }, async ({ request, user, t }) =>
  streamFrames(await startChat(user.id, await readJson(request, t), t), request),
);
