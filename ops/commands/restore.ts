import { mkdirSync, writeFileSync } from 'node:fs';
import { type Kysely, sql } from 'kysely';
import { saveTo } from '@/db/backup/back-up';
import { backupPath, timestamp } from '@/db/backup/backup-folder';
import { ownTables } from '@/db/backup/catalog';
import { hasUsers } from '@/db/backup/has-users';
import { restore } from '@/db/backup/restore';
import { connect } from '@/db/connect';
import { migrations } from '@/db/migrations';
import type { Tables } from '@/db/tables';
import { secretFile } from '@/lib/config/auth-secret';
import { config } from '@/lib/config/config';
import { SetupError } from '@/lib/config/setup-error';
import { type CommandLine, typedPath } from '../cli/command-line';

async function keepPresentData(transaction: Kysely<Tables>, replace: boolean): Promise<void> {
  if (!(await hasUsers(transaction))) return;
  if (!replace) {
    throw new SetupError(
      'This database already has users, so nothing was changed. To replace all of its data, add --replace ' +
        '(with npm: npm run restore -- FILE --replace).',
    );
  }
  // An instance that still runs must not write between this copy and the restore.
  const tables = (await ownTables(transaction)).map(({ name }) => sql.id(name));
  await sql`lock table ${sql.join(tables)}`.execute(transaction);
  const file = backupPath(`before-restore-${timestamp()}`);
  await saveTo(transaction, file);
  console.log(`Saved the present data to ${file}`);
}

function keepSecret(secret: string): void {
  const { DATA_DIR, AUTH_SECRET } = config();
  mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
  writeFileSync(secretFile(), secret, { mode: 0o600, flush: true });
  if (AUTH_SECRET && AUTH_SECRET !== secret) {
    console.log(`Two-factor codes need the backup's own secret. Set AUTH_SECRET to the text in ${secretFile()}.`);
  }
}

export async function run({ positionals: [file = ''], values: { replace = false } }: CommandLine): Promise<void> {
  const { db, close } = await connect({ exclusive: true });
  const { rows, authSecret } = await restore(db, typedPath(file), migrations, (transaction) =>
    keepPresentData(transaction, replace),
  ).finally(close);
  console.log(`Restored ${rows.toLocaleString('en')} rows from ${file}`);
  if (authSecret) keepSecret(authSecret);
}
