import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closeDatabase, database } from '@/db/database';
import type { Settings } from '@/tests/support/command';
import { Instance } from '@/tests/support/instance';
import { pointAt } from '@/tests/support/point-at';
import { scratchDatabase } from '@/tests/support/scratch-database';
import type { Row } from './row';
import { seededRandom } from './seeded-random';

export interface BenchOptions {
  seed: number;
  peers: boolean;
  quick: boolean;
  rows: string;
}

/** What the default export of each `ops/bench/AREA.bench.ts` is given. All that it starts ends with that file. */
export class Bench {
  readonly rows: Row[] = [];
  readonly seed: number;
  readonly random: () => number;
  /** `--quick`: use small sizes, only to see that the benchmark runs. */
  readonly quick: boolean;
  /** `--rows`: the ledger sizes at which pages, tools and routes are timed. */
  readonly sizes: number[];
  readonly #peers: boolean;
  readonly #cleanUps: (() => unknown)[] = [];

  constructor({ seed, peers, quick, rows }: BenchOptions) {
    this.sizes = quick ? [1000] : rows.split(',').map(Number);
    this.seed = seed;
    this.random = seededRandom(seed);
    this.quick = quick;
    this.#peers = peers;
  }

  report(row: Row): void {
    this.rows.push(row);
    console.error(`  ${row.work}: ${Number(row.value.toPrecision(4))} ${row.unit}`);
  }

  defer(cleanUp: () => unknown): void {
    this.#cleanUps.unshift(cleanUp);
  }

  /** With `--peers`, installs npm packages into a temporary folder and gives its path. */
  installPeers(...packages: string[]): string | undefined {
    if (!this.#peers) return undefined;
    const folder = mkdtempSync(join(tmpdir(), 'daftar-peers-'));
    this.defer(() => rm(folder, { recursive: true, force: true }));
    execFileSync('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', ...packages], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    return folder;
  }

  /** Puts a fresh database behind `database()`: embedded, or on the server in `TEST_DATABASE_URL`. */
  async openDatabase(): Promise<Settings> {
    const { settings, remove } = await scratchDatabase();
    this.defer(() => closeDatabase().then(remove));
    await pointAt(settings);
    await database();
    return settings;
  }

  /** Starts the built app on a fresh database, or on one from `openDatabase()`. `database()` then reaches the same. */
  async startApp(settings: Settings = {}): Promise<Instance> {
    const storage = settings.DATA_DIR ? {} : await this.openDatabase();
    await closeDatabase();
    const app = await Instance.start({ ...storage, ...settings });
    this.defer(() => closeDatabase().then(() => app.kill()));
    await pointAt(app.settings);
    return app;
  }

  async cleanUp(): Promise<void> {
    for (const cleanUp of this.#cleanUps) await cleanUp();
  }
}
