import { Duplex } from 'node:stream';

/** Gives `pg` the socket methods that it calls, over a stream that takes a moment to open. */
export class PgSocket extends Duplex {
  readonly #open: () => Promise<Duplex>;
  #inner?: Duplex;

  constructor(open: () => Promise<Duplex>) {
    super();
    this.#open = open;
  }

  connect(): void {
    this.#open().then(
      (inner) => {
        if (this.destroyed) return void inner.destroy();
        this.#inner = inner;
        inner.on('data', (bytes) => this.push(bytes));
        inner.on('error', (error) => this.destroy(error));
        inner.on('close', () => this.destroy());
        this.emit('connect');
      },
      (error: Error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  /** `pg` corks the messages of one query, so they travel together. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    this.#inner?.write(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#inner?.destroy();
    done(error);
  }
}
