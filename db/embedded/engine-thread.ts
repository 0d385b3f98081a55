import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Duplex } from 'node:stream';
import type { MessagePort, Worker } from 'node:worker_threads';
import { log } from '@/lib/config/log';

// Fetched at run time, since a bundler that sees `new Worker` tries to bundle the worker and PGlite with it.
const threads = process.getBuiltinModule('node:worker_threads');

function spawn(script: string, directory: string): Worker {
  const root = process.env.DAFTAR_ROOT ?? process.cwd();
  return new threads.Worker(`${root}/db/embedded/worker/${script}`, { workerData: directory, execArgv: [] });
}

/** Makes an empty database, in a thread of its own so that the memory this takes is given back. */
export async function createCluster(directory: string): Promise<void> {
  const worker = spawn('create.js', directory);
  await once(worker, 'message');
  await worker.terminate();
}

function portStream(port: MessagePort): Duplex {
  const stream = new Duplex({
    read() {},
    write(bytes: Buffer, _encoding, done) {
      // A small Buffer is a view of a shared slab, all of which would be copied.
      const own = new Uint8Array(bytes);
      port.postMessage(own, [own.buffer]);
      done();
    },
    destroy(error, done) {
      port.close();
      done(error);
    },
  });
  port.on('message', (bytes: Uint8Array) => stream.push(bytes));
  port.on('close', () => stream.destroy());
  return stream;
}

/** PGlite in a worker thread, so that a long query leaves the event loop free. If it dies, the next session restarts it. */
export class EngineThread {
  readonly #directory: string;
  #running?: Promise<Worker>;

  constructor(directory: string) {
    this.#directory = directory;
  }

  async #start(): Promise<Worker> {
    if (!existsSync(/* turbopackIgnore: true */ this.#directory)) await createCluster(this.#directory);
    const worker = spawn('main.js', this.#directory);
    const exited = new Promise<never>((_resolve, reject) => {
      worker.once('exit', () => reject(new Error('The embedded database stopped')));
    });
    await Promise.race([once(worker, 'message'), exited]);
    worker.on('error', (err) => log.error({ err }, 'The embedded database failed'));
    worker.once('exit', () => {
      this.#running = undefined;
    });
    return worker;
  }

  /** A stream that speaks the Postgres wire protocol. */
  async openSession(): Promise<Duplex> {
    this.#running ??= this.#start().catch((error: unknown) => {
      this.#running = undefined;
      throw error;
    });
    const worker = await this.#running;
    const { port1, port2 } = new threads.MessageChannel();
    worker.postMessage(port2, [port2]);
    return portStream(port1);
  }

  async stop(): Promise<void> {
    const worker = await this.#running?.catch(() => undefined);
    if (!worker) return;
    worker.postMessage('stop');
    await once(worker, 'exit');
  }
}
