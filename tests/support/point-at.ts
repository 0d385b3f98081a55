import { closeDatabase } from '@/db/database';
import { resetConfig } from '@/lib/config/config';
import { blankSettings } from './blank-settings';

/** Makes `config()`, `database()` and the services in this process use these settings, such as an instance's. */
export async function pointAt(settings: Record<string, string>): Promise<void> {
  await closeDatabase();
  Object.assign(process.env, blankSettings, settings);
  resetConfig();
}
