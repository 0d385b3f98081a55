import { type Entry, publicJson } from '../reply/entries';

const PING_MS = 15_000;

const HEADERS = {
  'Content-Type': 'text/event-stream',
  'Cache-Control': 'no-cache, no-transform',
  'X-Accel-Buffering': 'no',
};

export type Send = (entry: Entry, id?: number) => void;

/** Sends frames until it has sent `done`, or `gone` says that nobody is listening. It never rejects. */
export type FrameSource = (send: Send, gone: AbortSignal) => Promise<void>;

/** Frames as server-sent events. `finished` is for `after()`, since a saved reply outlives its connection. */
export function eventStream(source: FrameSource, request: Request): { response: Response; finished: Promise<void> } {
  const gone = new AbortController();
  let controller: ReadableStreamDefaultController<Uint8Array>;
  let open = true;
  const write = (text: string): void => {
    if (!open) return;
    controller.enqueue(Buffer.from(text));
    ping.refresh();
  };
  const ping = setInterval(write, PING_MS, ': ping\n\n');
  const close = (): void => {
    clearInterval(ping);
    if (open) controller.close();
    open = false;
  };
  const leave = (): void => {
    if (!open) return;
    close();
    gone.abort('CANCELLED');
  };
  const body = new ReadableStream<Uint8Array>({
    start(given) {
      controller = given;
      // Headers go out with the first chunk, and a follower who has seen every frame may wait long for one.
      controller.enqueue(new Uint8Array());
    },
    cancel() {
      open = false;
      close();
      gone.abort('CANCELLED');
    },
  });
  request.signal.addEventListener('abort', leave);
  if (request.signal.aborted) leave();

  const send: Send = (entry, id) => {
    const json = entry.type === 'text' ? JSON.stringify(entry) : publicJson(entry);
    write(`${id === undefined ? '' : `id: ${id}\n`}data: ${json}\n\n`);
    if (entry.type === 'done') close();
  };
  return { response: new Response(body, { headers: HEADERS }), finished: source(send, gone.signal).finally(close) };
}
