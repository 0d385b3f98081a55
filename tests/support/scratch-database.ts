import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';
import lockfile from 'proper-lockfile';
import { createCluster } from '@/db/embedded/engine-thread';

export interface ScratchDatabase {
  /** Point an instance, a command or `config()` at the database with these. */
  settings: { DATABASE_URL: string; DATA_DIR: string };
  remove(): Promise<void>;
}

/** Copying an empty cluster is several times quicker than making one. */
async function emptyCluster(): Promise<string> {
  const { version } = JSON.parse(await readFile('node_modules/@electric-sql/pglite/package.json', 'utf8'));
  const cache = resolve('node_modules/.cache/daftar');
  const template = join(cache, `empty-cluster-${version}`);
  if (existsSync(template)) return template;
  await mkdir(cache, { recursive: true });
  const release = await lockfile.lock(cache, { retries: { retries: 600, factor: 1, minTimeout: 200 } });
  try {
    if (!existsSync(template)) await createCluster(template);
  } finally {
    await release();
  }
  return template;
}

async function administer(serverUrl: string, statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty, throw-away database: on the server in `TEST_DATABASE_URL` if there is one. Pass `''` for an embedded one. */
export async function scratchDatabase(serverUrl = process.env.TEST_DATABASE_URL): Promise<ScratchDatabase> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'daftar-test-'));
  const removeFolder = (): Promise<void> => rm(DATA_DIR, { recursive: true, force: true });
  if (!serverUrl) {
    await cp(await emptyCluster(), join(DATA_DIR, 'postgres'), { recursive: true });
    return { settings: { DATABASE_URL: '', DATA_DIR }, remove: removeFolder };
  }

  const name = `daftar_test_${randomUUID().replaceAll('-', '')}`;
  await administer(serverUrl, `create database ${name} template template0 encoding 'UTF8'`);
  const url = Object.assign(new URL(serverUrl), { pathname: name });
  return {
    settings: { DATABASE_URL: url.href, DATA_DIR },
    remove: () => administer(serverUrl, `drop database ${name} with (force)`).finally(removeFolder),
  };
}
