import { z } from 'zod';
import { invalid, Refusal } from '@/lib/input/refusal';
import { shareMinorUnit } from '@/lib/money/currencies';
import { checkRoom, fields, money, need, readAmount, readCurrency } from '../fields';
import { type Account, type Ledger, live } from '../ledger';
import { markDeleted } from '../mark-deleted';
import { checkName, findAccount } from '../names';
import { defineWrite, type WriteOutcome } from '../operation';
import type { TransactionView } from '../transactions/view';
import { adjustBalance } from './adjust-balance';
import { balancesAt } from './balances';
import { type AccountWithBalance, withBalance } from './list-accounts';
import { checkCurrency } from './pick-account';
import { accountInUse, hasRecurring } from './usage';

const ACCOUNT_LIMIT = 100;

export const accountSchema = z
  .strictObject({
    account: fields.reference,
    name: fields.name,
    currency: fields.currency,
    opening_balance: fields.amount,
    balance: fields.amount,
    archived: z.boolean(),
    delete: z.boolean(),
  })
  .partial();
type Input = z.output<typeof accountSchema>;

export interface SavedAccount {
  account: AccountWithBalance;
  /** The adjustment, when `balance` called for one. */
  transactions?: TransactionView[];
}

async function add(ledger: Ledger, input: Input): Promise<WriteOutcome<SavedAccount>> {
  const name = need(ledger, 'name', input.name);
  checkName(ledger, ledger.accounts, name);
  checkRoom(ledger, ledger.accounts.length, ACCOUNT_LIMIT);
  const currency = input.currency ? readCurrency(ledger, 'currency', input.currency) : ledger.profile.currency;
  const [opening, balance] = (['opening_balance', 'balance'] as const).map((field) =>
    input[field] ? readAmount(ledger, field, input[field], currency) : undefined,
  );
  if (opening !== undefined && balance !== undefined && opening !== balance) {
    throw invalid('balance', ledger.t('ledger.leaveOut', { field: 'balance' }));
  }
  const facts = { name, currency, opening_balance: opening ?? balance ?? 0n, archived: input.archived ?? false };
  const values = { user_id: ledger.userId, ...facts };
  const { id } = await ledger.db.insertInto('accounts').values(values).returning('id').executeTakeFirstOrThrow();
  return {
    operation: 'add_account',
    summary: ledger.t('ledger.account.added', { name, balance: money(ledger, facts.opening_balance, currency) }),
    data: { account: withBalance({ id, ...facts }, facts.opening_balance) },
  };
}

/** New rows always need somewhere to go. */
function keepOneOpen({ accounts, t }: Ledger, closing: Account): void {
  if (accounts.some((other) => other.id !== closing.id && !other.archived && !other.sample)) return;
  throw new Refusal('CONFLICT', t('ledger.account.last'), { hint: t('ledger.account.lastHint') });
}

async function remove(ledger: Ledger, account: Account): Promise<WriteOutcome<SavedAccount>> {
  const { t } = ledger;
  if (await accountInUse(ledger, account)) {
    throw new Refusal('CONFLICT', t('ledger.account.inUse', { name: account.name }), {
      hint: t('ledger.account.inUseHint'),
    });
  }
  keepOneOpen(ledger, account);
  await markDeleted(ledger, 'accounts', account.id);
  const data = { account: withBalance(account, account.opening_balance) };
  return { operation: 'delete_account', summary: t('ledger.account.deleted', { name: account.name }), data };
}

/** A new account takes the old one's place, so that no undo can bring back a row in the wrong currency. */
async function changeCurrency(ledger: Ledger, account: Account, currency: string, input: Input): Promise<Account> {
  const { t } = ledger;
  if (await accountInUse(ledger, account)) {
    const hint = t('ledger.account.currencyFixedHint');
    throw new Refusal('CONFLICT', t('ledger.account.currencyFixed', { name: account.name }), {
      field: 'currency',
      hint,
    });
  }
  if (account.opening_balance !== 0n && !input.opening_balance && !shareMinorUnit(account.currency, currency)) {
    throw invalid('opening_balance', t('ledger.currency.needsAmount', { currency }));
  }
  await markDeleted(ledger, 'accounts', account.id);
  const values = {
    user_id: ledger.userId,
    currency,
    name: account.starter ? null : account.name,
    sample: account.sample,
  };
  const { id } = await ledger.db.insertInto('accounts').values(values).returning('id').executeTakeFirstOrThrow();
  return { ...account, id, currency };
}

async function edit(ledger: Ledger, before: Account, input: Input): Promise<WriteOutcome<SavedAccount>> {
  const { t } = ledger;
  const renamed = input.name !== undefined && input.name !== before.name ? input.name : undefined;
  if (renamed)
    checkName(
      ledger,
      ledger.accounts.filter(({ id }) => id !== before.id),
      renamed,
    );
  if (input.archived && !before.archived) {
    keepOneOpen(ledger, before);
    if (await hasRecurring(ledger, before.id))
      throw new Refusal('CONFLICT', t('ledger.account.hasRecurring', { name: before.name }));
  }
  const named = input.currency ? readCurrency(ledger, 'currency', input.currency) : before.currency;
  // Beside `balance`, a currency only says what that amount is in.
  if (input.balance) checkCurrency(ledger, before, named);
  const kept = input.balance || named === before.currency ? before : await changeCurrency(ledger, before, named, input);
  const opening_balance = input.opening_balance
    ? readAmount(ledger, 'opening_balance', input.opening_balance, named)
    : kept.opening_balance;
  const account = { ...kept, name: renamed ?? kept.name, opening_balance, archived: input.archived ?? kept.archived };
  await ledger.db
    .updateTable('accounts')
    .set({ name: renamed, opening_balance, archived: account.archived })
    .where(live(ledger))
    .where('id', '=', account.id)
    .execute();

  const edited = { ...ledger, accounts: [account], account: () => account };
  const adjusted = input.balance
    ? await adjustBalance(edited, account, readAmount(ledger, 'balance', input.balance, named))
    : undefined;
  const view = withBalance(account, (await balancesAt(edited)).get(account.id) ?? 0n);
  if (adjusted) return { ...adjusted, data: { account: view, ...adjusted.data } };
  return {
    operation: 'edit_account',
    summary: t('ledger.account.saved', { name: account.name }),
    data: { account: view },
  };
}

/** Adds an account, or changes or deletes the one named in `account`. */
export const saveAccount = defineWrite(accountSchema, (ledger, input) => {
  if (!input.account && !input.delete && (input.name || !input.balance)) return add(ledger, input);
  const [only, another] = ledger.accounts.filter(({ archived, sample }) => !archived && !sample);
  const implied = !input.account && !input.delete && !another ? only : undefined;
  const account = implied ?? findAccount(ledger, 'account', need(ledger, 'account', input.account));
  return input.delete ? remove(ledger, account) : edit(ledger, account, input);
});
