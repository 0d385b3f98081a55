import { ALL_DATES } from '../fields';
import { type Account, type Ledger, live } from '../ledger';
import { sumRows } from '../transactions/sum-rows';

export async function accountInUse(ledger: Ledger, { id }: Account): Promise<boolean> {
  const cells = await sumRows(ledger, { range: ALL_DATES, accountId: id });
  return cells.length > 0 || (await hasRecurring(ledger, id));
}

export async function hasRecurring(ledger: Ledger, accountId: number): Promise<boolean> {
  const item = await ledger.db
    .selectFrom('recurring')
    .select('id')
    .where(live(ledger))
    .where((is) => is('account_id', '=', accountId).or('to_account_id', '=', accountId))
    .executeTakeFirst();
  return item !== undefined;
}
