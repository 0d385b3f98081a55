import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { backUp } from '@/db/backup/back-up';
import { backupFolder, backupPath } from '@/db/backup/backup-folder';
import { hasUsers } from '@/db/backup/has-users';
import { database } from '@/db/database';
import { config } from '@/lib/config/config';
import { log } from '@/lib/config/log';

const CHECK_MS = 60_000;
const RETRY_MS = 3_600_000;

/** Makes today's backup if there is none. Older ones go only once it is safe on disk. */
export async function backUpToday(today = new Date().toISOString().slice(0, 10)): Promise<void> {
  const file = backupPath(`daily-${today}`);
  if (existsSync(file) || !(await hasUsers(await database()))) return;
  const rows = await backUp(await database(), file);
  log.info({ file, rows }, 'Saved the daily backup');

  const daily = (await readdir(backupFolder())).filter((name) => /^daily-\d{4}-\d\d-\d\d\./.test(name)).sort();
  const unfinished = daily.filter((name) => name.endsWith('.partial'));
  const older = daily.filter((name) => !unfinished.includes(name) && `${backupFolder()}/${name}` !== file);
  for (const name of [...unfinished, ...older.reverse().slice(config().BACKUP_DAYS - 1)])
    await rm(`${backupFolder()}/${name}`);
}

/** Keeps daily backups of an embedded database. The function it gives makes a last one if due, and stops. */
export function keepDailyBackups(): () => Promise<void> {
  if (config().DATABASE_URL || config().BACKUP_DAYS === 0) return async () => {};
  let work = Promise.resolve();
  let failedAt = 0;
  const check = (): Promise<void> => {
    work = work
      .then(() => (Date.now() - failedAt > RETRY_MS ? backUpToday() : undefined))
      .catch((err: unknown) => {
        failedAt = Date.now();
        log.error({ err }, 'The daily backup failed');
      });
    return work;
  };
  const timer = setInterval(check, CHECK_MS);
  return () => {
    clearInterval(timer);
    return check();
  };
}
