import { sql } from 'kysely';
import { database } from '@/db/database';
import { config } from '@/lib/config/config';
import { isSetupError, SetupError } from '@/lib/config/setup-error';
import { checkModel } from '../cli/check-model';

async function checkDatabase(): Promise<string[]> {
  const { DATABASE_URL, DATA_DIR } = config();
  const { rows } = await sql<{ version: string; users: number }>`
    select split_part(current_setting('server_version'), ' ', 1) as version, count(*)::integer as users from users
  `.execute(await database());
  const place = DATABASE_URL ? 'at DATABASE_URL' : `embedded in ${DATA_DIR}`;
  return rows.map(({ version, users }) => `PostgreSQL ${version} ${place}, migrated. Accounts: ${users}.`);
}

/** Prints what a check found, or what is wrong. */
async function passes(name: string, check: () => Promise<string[]>): Promise<boolean> {
  const print = (verdict: string, lines: string[]): void =>
    console.log(`${verdict.padEnd(7)}${name}: ${lines.join('\n       ')}`);
  try {
    print('ok', await check());
    return true;
  } catch (error) {
    print('FAULT', (isSetupError(error) ? error.message : String(error)).split('\n'));
    return false;
  }
}

export async function run(): Promise<void> {
  const settings = await passes('Settings', async () => config() && ['All are valid.']);
  const others = settings ? [await passes('Database', checkDatabase), await passes('Model', checkModel)] : [];
  if (!settings || others.includes(false)) throw new SetupError('\nMend what is marked FAULT, and run this again.');
  console.log('\nDaftar is ready.');
}
