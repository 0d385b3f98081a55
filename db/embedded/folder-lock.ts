import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import lockfile from 'proper-lockfile';

const SOCKET = 'database.sock';

/** A socket's path may have only about 100 bytes, so it is reached through a short-lived link to the folder. */
async function withAddress<Result>(folder: string, use: (address: string) => Promise<Result>): Promise<Result> {
  if (process.platform === 'win32') {
    const name = createHash('sha256').update(await realpath(folder));
    return use(`\\\\.\\pipe\\daftar-${name.digest('hex')}`);
  }
  const shortcut = await mkdtemp(`${tmpdir()}/daftar-`);
  try {
    await symlink(folder, `${shortcut}/data`);
    return await use(`${shortcut}/data/${SOCKET}`);
  } finally {
    await rm(shortcut, { recursive: true });
  }
}

/** A connection to the process that holds the folder, if one does. */
export function reachHolder(folder: string): Promise<Socket | undefined> {
  return withAddress(folder, async (address) => {
    const socket = connect(address);
    try {
      await once(socket, 'connect');
      return socket;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT' || code === 'ECONNREFUSED') return undefined;
      throw error;
    }
  });
}

/**
 * Takes the folder, unless a living process has it. The lock is a listening socket: the kernel frees it the moment its
 * process dies, and never while that process is merely busy or asleep, as a lock that expires would.
 */
export async function lockFolder(folder: string): Promise<Server | undefined> {
  // Two starters must not both find the socket dead, or the second would remove the first one's.
  const endTurn = await lockfile.lock(folder, {
    lockfilePath: `${folder}/starting.lock`,
    retries: { retries: 150, factor: 1, minTimeout: 100 },
  });
  try {
    const holder = await reachHolder(folder);
    holder?.destroy();
    if (holder) return undefined;
    await rm(`${folder}/${SOCKET}`, { force: true });
    const server = createServer();
    await withAddress(folder, (address) => once(server.listen(address), 'listening'));
    if (process.platform !== 'win32') await chmod(`${folder}/${SOCKET}`, 0o600);
    return server.unref();
  } finally {
    await endTurn();
  }
}
