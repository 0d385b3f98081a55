// Node runs the files in this folder as they are, unbundled, so they are JavaScript with checked JSDoc types.
import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';

/** @param {string} path @returns {void} */
function flush(path) {
  // Windows can flush neither a folder nor a file opened for reading.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

// Built aside and renamed, so that a crash cannot leave half a database behind.
const draft = `${workerData}.new`;
rmSync(draft, { recursive: true, force: true });
mkdirSync(draft, { recursive: true, mode: 0o700 });
await (await PGlite.create(draft)).close();
for (const entry of ['.', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })]) flush(join(draft, entry));
renameSync(draft, workerData);
flush(dirname(workerData));
parentPort?.postMessage('created');
