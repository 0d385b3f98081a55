import { database } from '@/db/database';

/** The descriptions of a user's live transactions, oldest first, straight from the database. */
export async function storedDescriptions(userId: string): Promise<string[]> {
  const rows = await (await database())
    .selectFrom('transactions')
    .select('description')
    .where('user_id', '=', userId)
    .where('removed', 'is', null)
    .orderBy('id')
    .execute();
  return rows.map((row) => row.description);
}

export function expense(description: string): Record<string, string> {
  return { date: '2026-03-21', type: 'expense', amount: '12.50', description };
}
