import { createParser } from 'eventsource-parser';
import type { Frame } from '@/lib/assistant/frames';
import type { Fetch } from './http-user';

type Of<Type> = Extract<Frame, { type: Type }>;

/** Reads one of the assistant's streams as far as a test asks, and no further. */
export class FrameStream {
  readonly frames: Frame[] = [];
  /** The SSE id of the latest frame. */
  lastId = '';
  raw = '';
  readonly #reader: ReadableStreamDefaultReader<string>;
  readonly #parser = createParser({
    onEvent: ({ id, data }) => {
      this.frames.push(JSON.parse(data));
      this.lastId = id ?? this.lastId;
    },
  });

  private constructor(body: ReadableStream<BufferSource>) {
    this.#reader = body.pipeThrough(new TextDecoderStream()).getReader();
  }

  static async of(answer: Response | Promise<Response>): Promise<FrameStream> {
    const response = await answer;
    if (response.status !== 200 || !response.body) throw new Error(`${response.status}: ${await response.text()}`);
    return new FrameStream(response.body);
  }

  get text(): string {
    return this.all('text')
      .map((frame) => frame.delta)
      .join('');
  }

  /** The frames' types in order, without `status`, and with a run of `text` as one. */
  get outline(): string {
    const types = this.frames.map((frame) => frame.type).filter((type) => type !== 'status');
    return types.join(' ').replace(/text( text)+/g, 'text');
  }

  all<Type extends Frame['type']>(type: Type): Of<Type>[] {
    return this.frames.filter((frame): frame is Of<Type> => frame.type === type);
  }

  /** Reads until there is such a frame. */
  async first<Type extends Frame['type']>(type: Type, fits = (_frame: Of<Type>): boolean => true): Promise<Of<Type>> {
    for (;;) {
      const found = this.all(type).find(fits);
      if (found) return found;
      if (!(await this.#read())) throw new Error(`The stream ended with no such ${type} frame:\n${this.raw}`);
    }
  }

  /** Reads to the end, where there must be one `done`. */
  async finish(): Promise<this> {
    while (await this.#read());
    if (this.all('done').length !== 1 || this.frames.at(-1)?.type !== 'done') {
      throw new Error(`The stream did not end with one done frame:\n${this.raw}`);
    }
    return this;
  }

  hangUp(): Promise<void> {
    return this.#reader.cancel().catch(() => {});
  }

  async #read(): Promise<boolean> {
    const { value = '', done } = await this.#reader.read();
    this.raw += value;
    this.#parser.feed(value);
    return !done;
  }
}

export function openChat({ fetch }: { fetch: Fetch }, body: object): Promise<FrameStream> {
  return FrameStream.of(fetch('/assistant/stream', { json: body }));
}

export async function chat(user: { fetch: Fetch }, body: object): Promise<FrameStream> {
  return (await openChat(user, body)).finish();
}

export function sendDecision({ fetch }: { fetch: Fetch }, approvalId: string, decision: string): Promise<Response> {
  return fetch(`/assistant/approvals/${approvalId}`, { json: { decision } });
}

export async function decided(user: { fetch: Fetch }, approvalId: string, decision: string): Promise<FrameStream> {
  return (await FrameStream.of(sendDecision(user, approvalId, decision))).finish();
}
