import type { Transaction } from 'kysely';
import type { Tables } from '@/db/tables';
import { unlogged } from './changes/record-change';
import { LANGUAGE_DEFAULTS, type Profile } from './profile';
import { STARTER_CATEGORIES } from './starters';

export type NewUser = Pick<Profile, 'name' | 'email' | 'role' | 'locale' | 'time_zone' | 'currency'>;

/** Makes a user with the starter account and categories. `db` is above row-level security. */
export async function createLedgerUser(db: Transaction<Tables>, user: NewUser): Promise<string> {
  const { name, email, role, locale, time_zone, currency } = user;
  const { id: user_id } = await db
    .insertInto('users')
    .values({ name, email, role, locale, time_zone, currency, month_start_day: 1, ...LANGUAGE_DEFAULTS[locale] })
    .returning('id')
    .executeTakeFirstOrThrow();
  await unlogged(db, async () => {
    await db.insertInto('accounts').values({ user_id, currency }).execute();
    const categories = Object.entries(STARTER_CATEGORIES).map(([starter, kind]) => ({ user_id, starter, kind }));
    await db.insertInto('categories').values(categories).execute();
  });
  return user_id;
}
