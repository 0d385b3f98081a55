import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchDatabase } from '@/tests/support/scratch-database';
import { openDurable } from './durable-pglite.js';

test('flushes the write-ahead log before it acknowledges each commit', async () => {
  const scratch = await scratchDatabase('');
  const folder = `${scratch.settings.DATA_DIR}/postgres`;
  const pglite = await openDurable(folder, () => {});
  onTestFinished(() => pglite.close().then(scratch.remove));
  await pglite.exec('create table notes (id int)');
  const { rows } = await pglite.query('select pg_walfile_name(pg_current_wal_lsn()) as name');
  const logFile = fs.statSync(`${folder}/pg_wal/${rows[0].name}`).ino;

  const fsync = vi.spyOn(fs, 'fsyncSync');
  onTestFinished(() => fsync.mockRestore());
  for (let id = 0; id < 5; id++) {
    fsync.mockClear();
    await pglite.query('insert into notes values ($1)', [id]);
    expect(fsync.mock.calls.map(([descriptor]) => fs.fstatSync(descriptor).ino)).toEqual([logFile]);
  }
});
