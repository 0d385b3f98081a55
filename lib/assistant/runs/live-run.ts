import { randomUUID } from 'node:crypto';
import type { Send } from '../chat/event-stream';
import type { Entry } from '../reply/entries';

/** A run in the process that is doing it. A frame's id is its place in `frames`, counted from 1. */
export class LiveRun {
  readonly id = randomUUID();
  readonly frames: Entry[] = [];
  /** How many of the frames are in the database. */
  stored = 0;
  private readonly stopper = new AbortController();
  private readonly followers = new Set<Send>();
  readonly stopped = this.stopper.signal;

  constructor(readonly userId: string) {}

  publish(entry: Entry): void {
    const id = this.frames.push(entry);
    for (const send of this.followers) send(entry, id);
  }

  stop(): void {
    this.stopper.abort('CANCELLED');
  }

  /** Replays the frames after `lastId` and passes on the rest, up to `done`. */
  follow(lastId: number, send: Send, gone: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const leave = (): void => {
        this.followers.delete(forward);
        resolve();
      };
      const forward: Send = (entry, id = 0) => {
        if (id > lastId || entry.type === 'done') send(entry, id);
        if (entry.type === 'done') leave();
      };
      this.followers.add(forward);
      gone.addEventListener('abort', leave);
      for (const [index, entry] of this.frames.entries()) forward(entry, index + 1);
    });
  }
}
