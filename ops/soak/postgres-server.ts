import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { freePort } from '@/tests/support/free-port';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** A throw-away PostgreSQL server on loopback, so that the soak restarts no database but its own. */
export class PostgresServer {
  readonly #folder = mkdtempSync(`${tmpdir()}/daftar-soak-`);
  #port = 0;
  #process?: ChildProcess;
  #ended?: Promise<unknown>;

  get url(): string {
    return `postgres://daftar@127.0.0.1:${this.#port}/daftar`;
  }

  /** Debian keeps the server's programs off PATH, and they refuse to run as root. */
  get #options(): { cwd: string; env: NodeJS.ProcessEnv; uid?: number; gid?: number } {
    const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => `${DEBIAN}/${version}/bin`) : [];
    const env = { ...process.env, PATH: [process.env.PATH, ...debian.reverse()].join(':') };
    return { cwd: this.#folder, env, ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }) };
  }

  async create(): Promise<void> {
    if (this.#options.uid) chownSync(this.#folder, NOBODY, NOBODY);
    this.#port = await freePort();
    execFileSync('initdb', ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C'], this.#options);
    await this.#start();
    await this.#administer('create role daftar login');
    await this.#administer('create database daftar owner daftar');
  }

  async #start(): Promise<void> {
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', `${this.#port}`, '-k', ''];
    this.#process = spawn('postgres', args, { ...this.#options, stdio: 'ignore' });
    this.#ended = once(this.#process, 'exit');
    while (!(await this.#administer('select 1').catch(() => undefined))) {
      if (this.#process.exitCode !== null) throw new Error('PostgreSQL did not start');
      await sleep(100);
    }
  }

  async #administer<Row extends pg.QueryResultRow>(statement: string): Promise<Row[]> {
    const client = new pg.Client({ host: '127.0.0.1', port: this.#port, user: 'postgres' });
    await client.connect();
    return (await client.query<Row>(statement).finally(() => client.end())).rows;
  }

  /** The state of each connection that the app holds. */
  async connections(): Promise<string[]> {
    const rows = await this.#administer<{ state: string }>(
      `select state from pg_stat_activity where usename = 'daftar'`,
    );
    return rows.map((row) => row.state);
  }

  /** SIGQUIT stops it with no checkpoint, so the next start is a crash recovery. */
  async #stop(): Promise<void> {
    this.#process?.kill('SIGQUIT');
    await this.#ended;
  }

  async restart(): Promise<void> {
    await this.#stop();
    await this.#start();
  }

  async remove(): Promise<void> {
    await this.#stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
