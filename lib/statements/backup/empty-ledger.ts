import { sql } from 'kysely';
import { Refusal } from '@/lib/input/refusal';
import { type Ledger, live } from '@/lib/ledger/ledger';

/** Nothing but what a new ledger starts with, so that a restore can replace it and lose nothing. */
export async function isEmptyLedger(ledger: Ledger): Promise<boolean> {
  const tables = ['transactions', 'budgets', 'recurring', 'rules', 'rates'];
  const any = sql.join(
    tables.map((table) => sql`select from ${sql.table(table)} where ${live(ledger)}`),
    sql` union all `,
  );
  const { rows } = await sql`${any} limit 1`.execute(ledger.db);
  const onlyStarters = [...ledger.accounts, ...ledger.categories].every(({ starter }) => starter);
  return rows.length === 0 && onlyStarters && ledger.accounts.every(({ opening_balance }) => opening_balance === 0n);
}

export async function requireEmptyLedger(ledger: Ledger): Promise<void> {
  if (!(await isEmptyLedger(ledger))) throw new Refusal('CONFLICT', ledger.t('statements.backup.notEmpty'));
}
