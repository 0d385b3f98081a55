import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

const SETTINGS = {
  // PGlite's fdatasync does nothing and cannot be replaced.
  wal_sync_method: 'fsync',
  shared_buffers: '64MB',
  work_mem: '16MB',
  maintenance_work_mem: '32MB',
  random_page_cost: '1.1',
  min_wal_size: '32MB',
  max_wal_size: '128MB',
  timezone: 'UTC',
};

const WASI_IO_ERROR = 29;

/**
 * @typedef {{ nfd?: number, node: unknown }} Stream
 * @typedef {{ realPath(node: unknown): string, stream_ops: { fsync?: (stream: Stream) => number } }} NodeFs
 */

/** @param {NodeFs} nodeFs @param {Stream} stream @returns {void} */
function flush(nodeFs, stream) {
  if (stream.nfd !== undefined) {
    fs.fsyncSync(stream.nfd);
  } else if (process.platform !== 'win32') {
    // A folder, for which Emscripten holds no descriptor.
    const descriptor = fs.openSync(nodeFs.realPath(stream.node), 'r');
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
  }
}

/** Emscripten's file system has no fsync. This is internal API, so the version is pinned and a test watches it. */
const realFsync = {
  name: 'real-fsync',
  /** @type {import('@electric-sql/pglite').ExtensionSetup} */
  setup: async (_pglite, options) => {
    /** @param {{ NODEFS: NodeFs }} module @returns {void} */
    const install = ({ NODEFS }) => {
      NODEFS.stream_ops.fsync = (stream) => {
        try {
          flush(NODEFS, stream);
          return 0;
        } catch {
          return WASI_IO_ERROR;
        }
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, install] } };
  },
};

/**
 * PGlite that has a commit on disk before it acknowledges it.
 * @param {string} dataDir @param {(line: string) => void} onPanic @returns {Promise<PGlite>}
 */
export function openDurable(dataDir, onPanic) {
  return PGlite.create({
    dataDir,
    extensions: { realFsync },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    onStderr: (line) => {
      if (/^[^:]*(:\d\d){2}[^:]*\] (PANIC|FATAL): /.test(line)) onPanic(line);
      return false;
    },
  });
}
