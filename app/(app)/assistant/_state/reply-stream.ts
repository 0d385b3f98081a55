import { createParser } from 'eventsource-parser';
import { Refused, request } from '@/app/_ui/request';
import type { Frame } from '@/lib/assistant/frames';

/** The server ends a reply at 300 s. The rest is for its last frames to arrive. */
const REPLY_MS = 310_000;
/** Three pings missed. */
const SILENCE_MS = 45_000;
const RECONNECT_MS = [200, 500, 1000, 2000, 4000];

/** One reply's frames, over as many connections as it takes. Only a saved reply, which has a run, can be picked up again. */
export class ReplyStream {
  private lastEventId?: string;
  private readonly left = new AbortController();

  constructor(
    private readonly onFrame: (frame: Frame) => void,
    public runId?: string,
  ) {}

  /** Resolves at `done`, and rejects if that cannot be reached. */
  async post(path: string, json: unknown, onAccepted?: () => void): Promise<void> {
    const signal = this.deadline();
    const response = await request(path, { method: 'POST', json, signal });
    onAccepted?.();
    if (!(await this.read(response).catch(() => false))) await this.follow(signal);
  }

  /** Goes on from the last frame seen. */
  async follow(signal = this.deadline()): Promise<void> {
    for (let failures = 0; this.runId; failures += 1) {
      const seen = this.lastEventId;
      try {
        const headers = seen ? { 'Last-Event-ID': seen } : undefined;
        if (await this.read(await request(`/assistant/runs/${this.runId}/stream`, { headers, signal }))) return;
      } catch (error) {
        if (error instanceof Refused && error.status === 401) throw error;
        if (error instanceof Refused && Number(error.status) < 500) this.runId = undefined;
      }
      if (this.lastEventId !== seen) failures = 0;
      if (signal.aborted || failures === RECONNECT_MS.length) break;
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS[failures]));
    }
    signal.throwIfAborted();
    throw new Error('The stream ended without done');
  }

  leave(): void {
    this.left.abort();
  }

  private deadline(): AbortSignal {
    return AbortSignal.any([this.left.signal, AbortSignal.timeout(REPLY_MS)]);
  }

  /** Whether this connection reached `done`. */
  private async read(response: Response): Promise<boolean> {
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let done = false;
    const parser = createParser({
      onEvent: ({ id, data }) => {
        if (done) return;
        const frame: Frame = JSON.parse(data);
        this.lastEventId = id ?? this.lastEventId;
        if (frame.type === 'run') this.runId = frame.runId;
        done = frame.type === 'done';
        this.onFrame(frame);
      },
    });
    while (reader && !done) {
      // A phone that changes network is left with a connection that never fails and never speaks.
      const silence = setTimeout(() => this.runId && reader.cancel(), SILENCE_MS);
      const chunk = await reader.read().finally(() => clearTimeout(silence));
      if (chunk.done) break;
      parser.feed(chunk.value);
    }
    return done;
  }
}
