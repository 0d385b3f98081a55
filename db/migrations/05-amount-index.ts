import { type Kysely, sql } from 'kysely';

/** Rows in amount order lie all over the table, so a total by amount reads the index alone. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop index transactions_by_amount;
    create index transactions_by_amount on transactions (user_id, amount, id)
      include (date, type, account_id, category_id, to_account_id, to_amount) where removed is null;
  `.execute(db);
}
