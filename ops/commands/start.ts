import { isIPv6 } from 'node:net';
import { database } from '@/db/database';
import { admission } from '@/lib/auth/admission';
import { authSecret } from '@/lib/config/auth-secret';
import { config } from '@/lib/config/config';
import type { CommandLine } from '../cli/command-line';
import { keepDailyBackups } from '../server/daily-backups';
import { listen } from '../server/listen';
import { drain, stopSignal } from '../server/shutdown';

type NextServer = ReturnType<typeof import('next').default>;

async function prepareNext(dev: boolean): Promise<NextServer> {
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
  const { default: next } = await import('next');
  const app = next({ dev, dir: process.env.DAFTAR_ROOT, hostname: config().HOST, port: config().PORT });
  await app.prepare();
  return app;
}

function address(): string {
  const { APP_URL, HOST, PORT } = config();
  const local = `http://${isIPv6(HOST) ? `[${HOST}]` : HOST}:${PORT}`;
  return APP_URL ? `${APP_URL} (listening on ${local})` : local;
}

export async function run({ values: { dev = false } }: CommandLine): Promise<void> {
  const { HOST, PORT } = config();
  const [, app] = await Promise.all([database({ exclusive: true }), prepareNext(dev)]);
  authSecret();
  // With no request to go by, the settings alone decide whether the set-up code is logged.
  await admission(await database(), new Headers());
  const server = await listen(HOST, PORT, app.getRequestHandler());
  const endBackups = keepDailyBackups();
  const stopped = stopSignal();
  console.log(`Daftar is running at ${address()}`);

  await stopped;
  await drain(server, () => app.close());
  await endBackups();
}
