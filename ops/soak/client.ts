import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame } from '@/lib/assistant/frames';
import { type Fetch, fetcher, type HttpUser } from '@/tests/support/http-user';
import type { World } from './world';

const PATIENCE_MS = 120_000;

type Init = Parameters<Fetch>[1];

export interface Answer {
  status: number;
  text: string;
  /** The body was read to its end. */
  whole: boolean;
}

/** One user's requests, each to any instance. Every answer is checked for other users' rows. */
export class Client {
  constructor(
    readonly world: World,
    readonly user: HttpUser,
  ) {}

  /** Gives what arrived, with status 0 if nothing did. `dropAt` hangs up once the body holds that text. */
  async send(path: string, init: Init = {}, dropAt?: string): Promise<Answer> {
    const { world, user } = this;
    const fetch = fetcher(world.pick(world.instances).url, { cookie: user.cookie });
    const answer: Answer = { status: 0, text: '', whole: false };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const sentAt = Date.now();
    world.tally.count('requests');
    try {
      const response = await fetch(path, { ...init, signal });
      answer.status = response.status;
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      while (!answer.whole && !(dropAt && answer.text.includes(dropAt))) {
        const { done = true, value = '' } = (await reader?.read()) ?? {};
        answer.text += value;
        answer.whole = done;
      }
      if (!answer.whole) world.tally.count('streams dropped by the client');
      await reader?.cancel();
      if (answer.status >= 500) world.failure(`${path} gave ${answer.status}`, sentAt);
    } catch (error) {
      if (signal.aborted) world.tally.fail('every stream ended', `${path} hung: ${answer.text.slice(-200)}`);
      else world.failure(`${path} broke: ${(error as Error).cause ?? error}`, sentAt);
    }
    if (answer.text.includes('"code":"INTERNAL"') && answer.status === 200)
      world.failure(`${path} failed inside`, sentAt);
    for (const mark of world.book.foreignMarks(user.id, answer.text)) {
      world.tally.fail("nobody saw or changed another user's row", `${path} showed ${mark}`);
    }
    return answer;
  }

  /** Sends again through an outage, as a careful client would, until the status is one of `wanted`. */
  async insist(path: string, init: Init, wanted: number[]): Promise<Answer | undefined> {
    const deadline = Date.now() + PATIENCE_MS;
    while (true) {
      const answer = await this.send(path, init);
      if (answer.whole && wanted.includes(answer.status)) return answer;
      if ((answer.whole && answer.status < 500) || Date.now() > deadline) {
        this.world.tally.fail('nothing failed outside an outage', `${path} gave ${answer.status}: ${answer.text}`);
        return undefined;
      }
      await sleep(1000);
    }
  }

  /** The frames that arrived. A stream that was read to its end must have `done` last, and only there. */
  async stream(path: string, init: Init, dropAt?: string): Promise<Frame[]> {
    const { status, text, whole } = await this.send(path, init, dropAt);
    if (status >= 400 && status < 500 && status !== 409) {
      this.world.tally.fail('nothing failed outside an outage', `${path} gave ${status}: ${text}`);
    }
    if (status !== 200) return [];
    const frames = [...text.matchAll(/^data: (.*)\n/gm)].map(([, json = '']): Frame => JSON.parse(json));
    const done = frames.findIndex((frame) => frame.type === 'done');
    this.world.tally.count('streams');
    if (whole && (done < 0 || done !== frames.length - 1)) {
      this.world.tally.fail('every stream ended', `${path} ended with ${text.slice(-200)}`);
    }
    return frames;
  }
}
