import { readdir, readFile, writeFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { backupFolder, backupPath } from '@/db/backup/backup-folder';
import { closeDatabase, database } from '@/db/database';
import { migrations } from '@/db/migrations';
import { newUser } from '@/tests/support/ledger';
import { pointAt } from '@/tests/support/point-at';
import { scratchDatabase } from '@/tests/support/scratch-database';
import { backUpToday } from './daily-backups';

beforeAll(async () => {
  const scratch = await scratchDatabase('');
  await pointAt({ ...scratch.settings, BACKUP_DAYS: '2' });
  return () => closeDatabase().then(scratch.remove);
});

test('keeps one backup a day, from the first user on, and removes only its own oldest', async () => {
  await backUpToday('2026-12-29');
  await expect(readdir(backupFolder())).rejects.toThrow('ENOENT');

  await newUser();
  await backUpToday('2026-12-30');
  await writeFile(backupPath('mine'), '');
  await writeFile(`${backupPath('daily-2026-12-01')}.partial`, '');
  await backUpToday('2026-12-31');
  const first = await readFile(backupPath('daily-2026-12-31'));
  await backUpToday('2026-12-31');
  await backUpToday('2027-01-05');

  expect(await readdir(backupFolder())).toEqual([
    'daily-2026-12-31.jsonl.gz',
    'daily-2027-01-05.jsonl.gz',
    'mine.jsonl.gz',
  ]);
  expect(await readFile(backupPath('daily-2026-12-31'))).toEqual(first);
});

test('an upgrade saves the data before its migration runs', async () => {
  await (await newUser()).add({ amount: '5', description: 'Before the upgrade' });
  await closeDatabase();
  migrations['99-next'] = { up: (db) => db.updateTable('users').set({ name: 'After' }).execute() };
  onTestFinished(() => void delete migrations['99-next']);

  expect(await (await database()).selectFrom('users').select('name').distinct().execute()).toEqual([{ name: 'After' }]);
  expect(gunzipSync(await readFile(backupPath('before-99-next'))).toString()).toMatch(/Before the upgrade.*Test user/s);
});
