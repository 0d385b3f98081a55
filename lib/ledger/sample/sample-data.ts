import { z } from 'zod';
import { Refusal } from '@/lib/input/refusal';
import { accountInUse } from '../accounts/usage';
import { type Ledger, live } from '../ledger';
import { defineWrite } from '../operation';
import { insertRows } from '../transactions/store';
import { sampleYear } from './sample-year';

/** True while there is a sample to remove. It costs no query. */
export function hasSample({ accounts }: Pick<Ledger, 'accounts'>): boolean {
  return accounts.some((account) => account.sample);
}

/** The sample has an account of its own, so that no real balance ever counts it. */
export const addSample = defineWrite(z.strictObject({}), async (ledger) => {
  if (hasSample(ledger)) throw new Refusal('CONFLICT', ledger.t('ledger.sample.present'));
  const values = { user_id: ledger.userId, currency: ledger.profile.currency, sample: true };
  const { id } = await ledger.db.insertInto('accounts').values(values).returning('id').executeTakeFirstOrThrow();
  const { length: count } = await insertRows(ledger, sampleYear(ledger, id));
  return { operation: 'add_sample', summary: ledger.t('ledger.done.created', { count }), data: { count } };
});

/** Removes the sample rows and no others. If the user's own rows are in its account, the account becomes theirs. */
export const removeSample = defineWrite(z.strictObject({}), async (ledger) => {
  const { db, t } = ledger;
  const rows = db
    .updateTable('transactions')
    .set({ removed: 'deleted' })
    .where(live(ledger))
    .where('sample', 'is', true);
  const { numUpdatedRows } = await rows.executeTakeFirstOrThrow();
  for (const account of ledger.accounts.filter(({ sample }) => sample)) {
    const kept = account.opening_balance !== 0n || (await accountInUse(ledger, account));
    const name = account.starter ? t('ledger.sample.keptAccount', { id: String(account.id) }) : account.name;
    const values = kept ? { sample: false, name } : ({ removed: 'deleted' } as const);
    await db.updateTable('accounts').set(values).where(live(ledger)).where('id', '=', account.id).execute();
  }
  return { operation: 'remove_sample', summary: t('ledger.sample.removed'), data: { count: Number(numUpdatedRows) } };
});
