import { z } from 'zod';
import type { Movement, TransactionType } from '@/db/tables/ledger';
import { invalid } from '@/lib/input/refusal';
import { type Currency, shareMinorUnit } from '@/lib/money/currencies';
import type { Minor } from '@/lib/money/decimal';
import { checkCurrency, pickAccount, usableAccount } from '../accounts/pick-account';
import { fields, need, readAmount, readCurrency, TRANSACTION_TYPES } from '../fields';
import type { Account, Ledger } from '../ledger';
import { findCategory, kindOf } from '../names';
import { ruleMatcher } from '../rules/match-rule';

export const movementSchema = z.strictObject({
  type: z.enum(TRANSACTION_TYPES),
  amount: fields.amount,
  currency: fields.currency.optional(),
  category: fields.reference.optional(),
  description: fields.description.optional(),
  account: fields.reference.optional(),
  to_account: fields.reference.optional(),
  to_amount: fields.amount.optional(),
});
export type MovementInput = Partial<z.output<typeof movementSchema>>;

export function checkSign({ t }: Ledger, field: string, amount: Minor, type: TransactionType): Minor {
  if (amount > 0n || (amount < 0n && type === 'adjustment')) return amount;
  throw invalid(field, t('input.amount.notPositive'), t('ledger.signHint'));
}

/** A stored amount is kept only while it still means the same money. */
function keptAmount(ledger: Ledger, input: MovementInput, account: Account, current?: Movement): Minor {
  if (!current || input.amount === '') return need<Minor>(ledger, 'amount', undefined);
  const named = input.currency ? readCurrency(ledger, 'currency', input.currency) : account.currency;
  const before = ledger.account(current.account_id).currency;
  if (named === account.currency && shareMinorUnit(before, account.currency)) return current.amount;
  throw invalid('amount', ledger.t('ledger.currency.needsAmount', { currency: named }));
}

type Destination = Pick<Movement, 'to_account_id' | 'to_amount'>;

function readDestination(
  ledger: Ledger,
  input: MovementInput,
  from: Account,
  amount: Minor,
  current?: Movement,
): Destination {
  const { t } = ledger;
  const before = current?.to_account_id ? ledger.account(current.to_account_id) : undefined;
  const to = input.to_account ? usableAccount(ledger, 'to_account', input.to_account, before) : before;
  if (!to) throw invalid('to_account', t('ledger.transfer.needsAccount'), t('input.fixField', { field: 'to_account' }));
  if (to.id === from.id)
    throw invalid('to_account', t('ledger.transfer.sameAccount'), t('ledger.transfer.sameAccountHint'));
  const sent = input.to_amount ? readAmount(ledger, 'to_amount', input.to_amount, to.currency) : undefined;

  if (shareMinorUnit(from.currency, to.currency)) {
    if (sent !== undefined && sent !== amount) {
      throw invalid('to_amount', t('ledger.transfer.unequal'), t('ledger.transfer.unequalHint'));
    }
    return { to_account_id: to.id, to_amount: amount };
  }
  const arrived = sent ?? (before && shareMinorUnit(before.currency, to.currency) ? current?.to_amount : null);
  if (arrived === null || arrived === undefined) {
    const message = t('ledger.transfer.needsAmount', { name: to.name, currency: to.currency });
    throw invalid('to_amount', message, t('ledger.transfer.needsAmountHint'));
  }
  return { to_account_id: to.id, to_amount: checkSign(ledger, 'to_amount', arrived, 'transfer') };
}

export function readCategory(ledger: Ledger, type: TransactionType, reference: string): number | null {
  if (reference.trim() === '') return null;
  const kind = kindOf(type);
  if (!kind)
    throw invalid(
      'category',
      ledger.t('ledger.category.notForType'),
      ledger.t('ledger.leaveOut', { field: 'category' }),
    );
  return findCategory(ledger, 'category', reference, kind).id;
}

function categoryOf(ledger: Ledger, input: MovementInput, type: TransactionType, current?: Movement): number | null {
  if (!current) {
    return readCategory(ledger, type, input.category ?? '') ?? ruleMatcher(ledger)(input.description ?? '', type);
  }
  if (input.category !== undefined) return readCategory(ledger, type, input.category);
  return kindOf(type) === kindOf(current.type) ? current.category_id : null;
}

/** The currency in which the input's amounts are written: the account's, or its rial or toman twin. */
export function writtenCurrency(ledger: Ledger, input: MovementInput, account: Account): Currency {
  return input.currency
    ? checkCurrency(ledger, account, readCurrency(ledger, 'currency', input.currency))
    : account.currency;
}

/** The rules for a transaction or a recurring item, new or changed. Fields that are not sent keep `current`'s value. */
export function readMovement(ledger: Ledger, input: MovementInput, current?: Movement): Movement {
  const type = need(ledger, 'type', input.type ?? current?.type);
  const account = pickAccount(ledger, input, current && ledger.account(current.account_id));
  const currency = writtenCurrency(ledger, input, account);
  const amount = input.amount
    ? readAmount(ledger, 'amount', input.amount, currency)
    : keptAmount(ledger, input, account, current);
  checkSign(ledger, 'amount', amount, type);
  const stray = type !== 'transfer' && (['to_account', 'to_amount'] as const).find((field) => input[field]);
  if (stray) throw invalid(stray, ledger.t('ledger.transfer.only'), ledger.t('ledger.leaveOut', { field: stray }));
  return {
    type,
    account_id: account.id,
    amount,
    category_id: categoryOf(ledger, input, type, current),
    description: input.description ?? current?.description ?? '',
    ...(type === 'transfer'
      ? readDestination(ledger, input, account, amount, current)
      : { to_account_id: null, to_amount: null }),
  };
}
