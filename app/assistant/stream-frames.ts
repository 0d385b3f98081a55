import { after } from 'next/server';
import { eventStream, type FrameSource } from '@/lib/assistant/chat/event-stream';
import { cleanUpIfDue } from '@/lib/assistant/clean-up';

/** `after` keeps a serverless instance alive, and a stopping server waiting, until the reply has been stored. */
export function streamFrames(source: FrameSource, request: Request): Response {
  const { response, finished } = eventStream(source, request);
  after(finished.then(cleanUpIfDue));
  return response;
}
