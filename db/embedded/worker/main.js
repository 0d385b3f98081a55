import { writeSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { openDurable } from './durable-pglite.js';
import { Sessions } from './sessions.js';

// PGlite would carry on after a panic, such as a full disk. Ending the thread makes the next start recover from the log.
const pglite = await openDurable(workerData, (line) => {
  writeSync(2, `${line}\n`);
  process.exit(1);
});
const sessions = new Sessions(pglite);

parentPort?.on('message', async (/** @type {import('node:worker_threads').MessagePort | 'stop'} */ message) => {
  if (message !== 'stop') return sessions.add(message);
  await pglite.close();
  process.exit(0);
});
parentPort?.postMessage('ready');
