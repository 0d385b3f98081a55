import { request } from '@/app/_ui/request';
import type { Frame } from '@/lib/assistant/frames';
import { failureOf } from './failure';
import { ReplyStream } from './reply-stream';
import type { ChatStore } from './store';

/** How long a stopped reply may take to send its last receipts. */
const STOPPING_MS = 10_000;

function isReceipt(frame: Frame): boolean {
  return frame.type === 'tool_result' || (frame.type === 'subagent' && frame.state !== 'running');
}

/** Carries one stream into one turn of the chat, and stops it. */
export class LiveReply {
  readonly stream: ReplyStream;
  stopped = false;
  ended: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: ChatStore,
    private readonly requestId: string,
    runId?: string,
  ) {
    this.stream = new ReplyStream((frame) => this.receive(frame), runId);
  }

  /** A chat has one run at a time, so it starts `after` the one before has ended. */
  play(read: (stream: ReplyStream) => Promise<void>, after?: LiveReply): void {
    this.ended = Promise.resolve(after?.ended)
      .then(() => (this.stopped ? undefined : read(this.stream)))
      .catch((error) => {
        if (!this.stopped) this.store.dispatch({ type: 'failed', failure: failureOf(error) });
      });
  }

  /** Frees the page at once. With `listen`, the stream is still read for the receipt of a write that was under way. */
  stop(listen: boolean): void {
    this.stopped = true;
    this.store.dispatch({ type: 'failed', failure: { code: 'CANCELLED' } });
    this.cancelRun();
    setTimeout(() => this.stream.leave(), listen ? STOPPING_MS : 0);
  }

  private receive(frame: Frame): void {
    if (this.stopped && frame.type === 'run') this.cancelRun();
    if (!this.stopped || isReceipt(frame)) this.store.dispatch({ type: 'frame', requestId: this.requestId, frame });
  }

  private cancelRun(): void {
    const { stream } = this;
    if (!stream.runId) return;
    request(`/assistant/runs/${stream.runId}/cancel`, { method: 'POST', keepalive: true }).catch(() => stream.leave());
  }
}
