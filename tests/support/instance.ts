import { setTimeout as sleep } from 'node:timers/promises';
import { type Command, type Installed, type Settings, startCommand } from './command';
import { freePort } from './free-port';

/** A real Daftar server in a process of its own: the last build, or with `TEST_DEV=1` the sources. */
export class Instance {
  readonly url: string;
  /** Pass these to `launch` or `runCommand` to reach the same database. */
  readonly settings: Settings;
  readonly #port: number;
  readonly #installed?: Installed;
  #command: Command;

  private constructor(settings: Settings, port: number, installed?: Installed) {
    this.url = `http://127.0.0.1:${port}`;
    this.settings = settings;
    this.#port = port;
    this.#installed = installed;
    this.#command = this.#spawn();
  }

  /** `settings` must name a database, as those of `scratchDatabase()` do. Rejects with the output of a failed start. */
  static async start(settings: Settings, installed?: Installed): Promise<Instance> {
    const { PORT, ...rest } = settings;
    const defaults = { ALLOW_SIGNUP: 'true', CHAT_RATE_LIMIT: '100000', BACKUP_DAYS: '0' };
    const instance = new Instance({ ...defaults, ...rest }, Number(PORT) || (await freePort()), installed);
    await instance.#ready();
    return instance;
  }

  #spawn(): Command {
    const args = process.env.TEST_DEV ? ['start', '--dev'] : ['start'];
    return startCommand(args, { ...this.settings, PORT: `${this.#port}` }, this.#installed);
  }

  async #ready(): Promise<void> {
    while (!this.output().includes('Daftar is running')) {
      const code = await Promise.race([this.#command.ended, sleep(20, 'starting')]);
      if (code !== 'starting') throw new Error(`Daftar ended with code ${code}:\n${this.output()}`);
    }
  }

  get pid(): number {
    return Number(this.#command.child.pid);
  }

  /** What it has printed since it last started. */
  output(): string {
    return this.#command.output();
  }

  /** SIGTERM. Gives the exit code. */
  stop(): Promise<number | null> {
    this.#command.child.kill('SIGTERM');
    return this.#command.ended;
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    this.#command.child.kill('SIGKILL');
    await this.#command.ended;
  }

  /** Starts again on the same port and database, after stopping if it still runs. */
  async restart(): Promise<void> {
    await this.stop();
    this.#command = this.#spawn();
    await this.#ready();
  }
}
