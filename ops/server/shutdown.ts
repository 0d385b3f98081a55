import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@/lib/config/log';

/** A reply may take 300 s. */
const PATIENCE_MS = 310_000;

export function stopSignal(): Promise<void> {
  // The listeners stay, so that a repeated signal cannot end the process before the database is closed.
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

/** Takes no more requests, and waits for those in hand and for `background`. Another signal ends the wait. */
export async function drain(server: Server, background: () => Promise<unknown>): Promise<void> {
  log.info('Stopping once running replies have finished');
  const closed = new Promise((resolve) => server.close(resolve));
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  // One Ctrl-C arrives twice: from the terminal and from npm.
  const insisted = sleep(1000).then(stopSignal);
  await Promise.race([closed.then(background), insisted, sleep(PATIENCE_MS)]);
  clearInterval(sweep);
  server.closeAllConnections();
}
