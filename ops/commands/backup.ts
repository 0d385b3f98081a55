import { existsSync, statSync } from 'node:fs';
import { backUp } from '@/db/backup/back-up';
import { backupFolder, backupPath, timestamp } from '@/db/backup/backup-folder';
import { connect } from '@/db/connect';
import { config } from '@/lib/config/config';
import { SetupError } from '@/lib/config/setup-error';
import { type CommandLine, typedPath } from '../cli/command-line';

function destination(typed: string): string {
  const path = typed ? typedPath(typed) : backupFolder();
  const found = statSync(path, { throwIfNoEntry: false });
  if (!typed || typed.endsWith('/') || found?.isDirectory()) return backupPath(`daftar-${timestamp()}`, path);
  if (found) throw new SetupError(`${path} already exists. Name a new file, or a folder.`);
  return path;
}

export async function run({ positionals: [typed = ''] }: CommandLine): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = config();
  if (!DATABASE_URL && !existsSync(`${DATA_DIR}/postgres`)) {
    throw new SetupError(
      `There is nothing to back up: ${DATA_DIR} (DATA_DIR) holds no database, and DATABASE_URL is unset.`,
    );
  }
  const file = destination(typed);
  const { db, close } = await connect();
  const rows = await backUp(db, file).finally(close);
  console.log(`Saved ${rows.toLocaleString('en')} rows to ${file}`);
}
