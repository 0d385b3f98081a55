import { translator } from '@/lib/i18n/translator';
import { isWhole } from '@/lib/ledger/changes/is-whole';
import { unlogged } from '@/lib/ledger/changes/record-change';
import { type Ledger, live } from '@/lib/ledger/ledger';
import type { Outcome } from '@/lib/ledger/operation';
import type { Profile } from '@/lib/ledger/profile';
import { lockLedger, readLedger } from '@/lib/ledger/session';
import { insertRows } from '@/lib/ledger/transactions/store';
import { batches } from '@/lib/lists/batches';
import { recordImported } from '../import/imported-rows';
import { rememberLayout } from '../import/layouts';
import { newSplitIds } from '../split-ids';
import { restoreChats } from './chats';
import { requireEmptyLedger } from './empty-ledger';
import type { Backup } from './format';
import { NewIds } from './new-ids';
import { damagedBackup, parseBackup } from './parse-backup';

export interface Restored {
  accounts: number;
  transactions: number;
  conversations: number;
}

async function replaceNames(ledger: Ledger, { accounts, categories }: Backup, ids: NewIds): Promise<void> {
  const { db, userId: user_id } = ledger;
  for (const table of ['accounts', 'categories'] as const) {
    await db.updateTable(table).set({ removed: 'deleted' }).where(live(ledger)).execute();
  }
  for (const [at, { id: old, ...account }] of accounts.entries()) {
    if (ids.accounts.has(old)) ids.refuse(`accounts.${at}`);
    const opening_balance = ids.amount(account.opening_balance, account.currency, `accounts.${at}`);
    const made = db.insertInto('accounts').values({ ...account, opening_balance, user_id });
    ids.accounts.set(old, await made.returning(['id', 'currency']).executeTakeFirstOrThrow());
  }
  for (const [at, { id: old, ...category }] of categories.entries()) {
    if (ids.categories.has(old)) ids.refuse(`categories.${at}`);
    const made = db.insertInto('categories').values({ ...category, user_id });
    ids.categories.set(old, await made.returning(['id', 'kind']).executeTakeFirstOrThrow());
  }
}

async function restoreTransactions(ledger: Ledger, backup: Backup, ids: NewIds): Promise<void> {
  const splitIds = await newSplitIds(
    ledger,
    backup.transactions.map(({ split_id }) => split_id),
  );
  let at = 0;
  for (const batch of batches(backup.transactions)) {
    const drafts = batch.map((row) => {
      const { date, sample, split_id } = row;
      return { ...ids.movement(row, `transactions.${at++}`), date, sample, split_id: splitIds.get(split_id) };
    });
    for (const [index, { id }] of (await insertRows(ledger, drafts)).entries())
      ids.transactions.set(batch[index]?.id ?? 0, id);
  }
  for (const batch of batches(backup.imported_rows)) {
    const rows = batch.map(({ date, text, reference = null, ...row }) => {
      const { id: account_id, currency } = ids.account(row.account_id, 'imported_rows');
      const transaction_id = ids.transactions.get(row.transaction_id ?? 0) ?? null;
      return {
        account_id,
        date,
        text,
        reference,
        transaction_id,
        amount: ids.amount(row.amount, currency, 'imported_rows'),
      };
    });
    await recordImported(ledger, rows);
  }
  for (const { layout, account_id, options } of backup.import_layouts) {
    await rememberLayout(ledger, layout, ids.account(account_id, 'import_layouts').id, options);
  }
}

async function restorePlans({ db, userId: user_id }: Ledger, backup: Backup, ids: NewIds): Promise<void> {
  const lists = {
    budgets: backup.budgets.map((row, at) => ({
      ...row,
      category_id: ids.category(row.category_id, 'expense', `budgets.${at}`),
      amount: ids.amount(row.amount, row.currency, `budgets.${at}`),
    })),
    recurring: backup.recurring.map((row, at) => ({ ...row, ...ids.movement(row, `recurring.${at}`) })),
    rules: backup.rules.map((row, at) => ({
      ...row,
      category_id: ids.category(row.category_id, undefined, `rules.${at}`),
    })),
    rates: backup.rates,
  };
  for (const table of ['budgets', 'recurring', 'rules', 'rates'] as const) {
    for (const batch of batches<(typeof lists)[typeof table][number]>(lists[table], 1000)) {
      await db
        .insertInto(table)
        .values(batch.map((row) => ({ ...row, user_id })))
        .execute();
    }
  }
}

/** Postgres's classes for bad data and for a broken constraint. */
function isBadData(error: unknown): error is { table?: string } {
  return /^2[23]\w{3}$/.test(String(Object(error).code));
}

/** Fills an empty ledger from a backup, all of it or none, under new ids. It cannot name an owner, a role or a token. */
export async function restoreBackup(user: Profile, bytes: Buffer): Promise<Outcome<Restored>> {
  const t = translator(user);
  // Before the file is parsed, which takes seconds for a large one, and again under the lock.
  await readLedger(user.id, requireEmptyLedger);
  const backup = parseBackup(bytes, t);
  await lockLedger(user.id, async (ledger) => {
    await requireEmptyLedger(ledger);
    const ids = new NewIds(t);
    await unlogged(ledger.db, async () => {
      await replaceNames(ledger, backup, ids);
      await restoreTransactions(ledger, backup, ids);
      await restorePlans(ledger, backup, ids);
    });
    await restoreChats(ledger, backup.conversations, ids.transactions);
    const settings = { name: user.name, ...backup.settings };
    await ledger.db.updateTable('users').set(settings).where('id', '=', user.id).execute();
    if (!(await isWhole(ledger, new Set(['accounts'])))) ids.refuse('accounts');
  }).catch((error: unknown) => {
    throw isBadData(error) ? damagedBackup(t, error.table ?? 'transactions') : error;
  });
  const data = {
    accounts: backup.accounts.length,
    transactions: backup.transactions.length,
    conversations: backup.conversations.length,
  };
  return {
    summary: translator({ ...user, ...backup.settings })('statements.backup.restored', { count: data.transactions }),
    data,
  };
}
