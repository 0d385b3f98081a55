import { mkdir } from 'node:fs/promises';
import type { Server, Socket } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import type { PoolConfig } from 'pg';
import { SetupError } from '@/lib/config/setup-error';
import { EngineThread } from './engine-thread';
import { lockFolder, reachHolder } from './folder-lock';
import { PgSocket } from './pg-socket';

export interface Engine {
  poolOptions: PoolConfig;
  /** The database runs in this process. */
  hosted?: boolean;
  stop(): Promise<void>;
}

function poolOptions(openSession: () => Promise<Duplex>): PoolConfig {
  return {
    stream: () => new PgSocket(openSession),
    user: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
    // Long enough to wait behind the largest import.
    connectionTimeoutMillis: 300_000,
  };
}

/** Runs the engine here, and lends it to commands such as `backup` that connect to the lock's socket. */
function host(folder: string, lock: Server): Engine {
  const thread = new EngineThread(`${folder}/postgres`);
  const guests = new Set<Socket>();
  lock.on('connection', (guest) => {
    guests.add(guest);
    guest.on('error', () => {}).on('close', () => guests.delete(guest));
    thread.openSession().then(
      (session) => pipeline(guest, session, guest, () => session.destroy()),
      () => guest.destroy(),
    );
  });
  return {
    poolOptions: poolOptions(() => thread.openSession()),
    hosted: true,
    async stop() {
      lock.removeAllListeners('connection').on('connection', (guest) => guest.destroy());
      for (const guest of guests) guest.destroy();
      await thread.stop();
      lock.close();
    },
  };
}

function guest(folder: string): Engine {
  const openSession = async (): Promise<Duplex> => {
    const socket = await reachHolder(folder);
    if (!socket) throw new SetupError(`The Daftar that had ${folder} open has stopped. Try again.`);
    return socket;
  };
  return { poolOptions: poolOptions(openSession), stop: async () => {} };
}

/** PGlite takes no lock of its own, and two engines on one folder lose rows silently. */
export async function openEngine(folder: string, exclusive: boolean): Promise<Engine> {
  const lock = await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => lockFolder(folder))
    .catch((cause: Error) => {
      throw new SetupError(`Cannot use the data folder ${folder} (DATA_DIR): ${cause.message}`, { cause });
    });
  if (lock) return host(folder, lock);
  if (!exclusive) return guest(folder);
  throw new SetupError(
    `Another Daftar process is already using the data folder ${folder}. Stop it first, or set another DATA_DIR. ` +
      'To run several instances, give them one PostgreSQL server in DATABASE_URL.',
  );
}
