import { invalid } from '@/lib/input/refusal';
import { groupBy } from '@/lib/lists/group-by';
import { unitOf } from '@/lib/money/currencies';
import { fitsLedger } from '@/lib/money/parse-amount';
import { money } from '../fields';
import { type Ledger, live } from '../ledger';

/** Gives the category that stays what the two had together, month by month. */
export async function mergeBudgets(ledger: Ledger, fromId: number, intoId: number): Promise<void> {
  const { db, userId } = ledger;
  const both = [fromId, intoId];
  const query = db.selectFrom('budgets').selectAll().where(live(ledger)).where('category_id', 'in', both);
  const rows = await query.orderBy('since').orderBy('id').execute();
  if (!rows.some((row) => row.category_id === fromId)) return;

  const merged = [...groupBy(rows, (row) => unitOf(row.currency)).values()].flatMap((timeline) => {
    const { currency } = timeline.at(-1) as (typeof rows)[number];
    const standing = new Map<number, bigint>();
    return [...groupBy(timeline, (row) => row.since)].map(([since, set]) => {
      for (const row of set) standing.set(row.category_id, row.amount);
      const amount = [...standing.values()].reduce((sum, part) => sum + part);
      if (!fitsLedger(amount, currency)) {
        throw invalid('merge_into', ledger.t('input.amount.too_large', { text: money(ledger, amount, currency) }));
      }
      return { user_id: userId, category_id: intoId, currency, since, amount };
    });
  });
  await db
    .updateTable('budgets')
    .set({ removed: 'deleted' })
    .where(live(ledger))
    .where('category_id', 'in', both)
    .execute();
  await db.insertInto('budgets').values(merged).execute();
}
