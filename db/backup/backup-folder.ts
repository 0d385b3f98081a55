import { config } from '@/lib/config/config';

export function backupFolder(): string {
  return `${config().DATA_DIR}/backups`;
}

export function backupPath(name: string, folder = backupFolder()): string {
  return `${folder}/${name}.jsonl.gz`;
}

/** The time in UTC, as a part of a file name. */
export function timestamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}
