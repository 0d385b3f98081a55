import { sql } from 'kysely';
import { type Ledger, live, type Named, openLedger } from '../ledger';
import { nameKey } from '../names';
import { ALL_TIME } from '../transactions/sum-rows';
import type { LoggedTable } from './describe-change';

function namesDiffer(items: Named[]): boolean {
  return new Set(items.map((item) => nameKey(item.name))).size === items.length;
}

/**
 * After an undo: nothing refers to a removed account or category, nothing recurs in an archived account, names are
 * distinct, and one account is open.
 */
export async function isWhole(ledger: Ledger, touched: ReadonlySet<LoggedTable>): Promise<boolean> {
  const { db, userId } = ledger;
  const { rows } = await sql`
    select from (
      select account_id, to_account_id, category_id from totals where user_id = ${userId} and month = ${ALL_TIME} and count > 0
      union all select account_id, to_account_id, category_id from recurring where ${live(ledger)}
      union all select null, null, category_id from budgets where ${live(ledger)}
      union all select null, null, category_id from rules where ${live(ledger)}
    ) as used
    where array[account_id, to_account_id] && array(select id from accounts where user_id = ${userId} and removed is not null)
      or category_id in (select id from categories where user_id = ${userId} and removed is not null)
    union all select from recurring where ${live(ledger)}
      and array[account_id, to_account_id] && array(select id from accounts where user_id = ${userId} and archived)
    limit 1
  `.execute(db);
  if (rows.length > 0) return false;
  if (!touched.has('accounts') && !touched.has('categories')) return true;
  const { accounts, categories } = await openLedger(ledger);
  return (
    namesDiffer(accounts) && namesDiffer(categories) && accounts.some(({ archived, sample }) => !archived && !sample)
  );
}
