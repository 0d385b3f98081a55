import type { Selectable } from 'kysely';
import { database } from '@/db/database';
import type { Tables } from '@/db/tables';

export type Credentials = Selectable<Tables['credentials']> & { email: string };

export async function findCredentials(by: 'id' | 'email', value: string): Promise<Credentials | undefined> {
  return (await database())
    .selectFrom('users')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .selectAll('credentials')
    .select('email')
    .where(`users.${by}`, '=', value)
    .executeTakeFirst();
}
