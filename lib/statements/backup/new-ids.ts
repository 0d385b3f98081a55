import type { CategoryKind, Movement } from '@/db/tables/ledger';
import type { Translator } from '@/lib/i18n/translator';
import { kindOf } from '@/lib/ledger/names';
import { type Currency, exponentOf, shareMinorUnit } from '@/lib/money/currencies';
import { type Minor, toMinor } from '@/lib/money/decimal';
import { fitsLedger } from '@/lib/money/parse-amount';
import type { BackupMovement } from './format';
import { damagedBackup } from './parse-backup';

/** Turns a backup's ids and amounts into this ledger's. An id leads only to what the same file made. */
export class NewIds {
  readonly accounts = new Map<number, { id: number; currency: Currency }>();
  readonly categories = new Map<number, { id: number; kind: CategoryKind }>();
  readonly transactions = new Map<number, number>();

  constructor(private readonly t: Translator) {}

  account(id: number, where: string): { id: number; currency: Currency } {
    return this.accounts.get(id) ?? this.refuse(where);
  }

  category(id: number, kind: CategoryKind | undefined, where: string): number {
    const category = this.categories.get(id);
    return category && category.kind === (kind ?? category.kind) ? category.id : this.refuse(where);
  }

  amount(decimal: string, currency: Currency, where: string): Minor {
    if ((decimal.split('.')[1]?.length ?? 0) > exponentOf(currency)) this.refuse(where);
    const amount = toMinor(decimal, currency);
    return fitsLedger(amount, currency) ? amount : this.refuse(where);
  }

  /** The database's own checks hold the rest: signs, and which fields each type has. */
  movement(record: BackupMovement, where: string): Movement {
    const { type, description, category_id } = record;
    const from = this.account(record.account_id, where);
    const to = record.to_account_id === undefined ? undefined : this.account(record.to_account_id, where);
    const amount = this.amount(record.amount, from.currency, where);
    const to_amount = to ? this.amount(record.to_amount ?? '0', to.currency, where) : null;
    if (to && shareMinorUnit(from.currency, to.currency) && to_amount !== amount) this.refuse(where);
    return {
      type,
      account_id: from.id,
      amount,
      category_id: category_id === undefined ? null : this.category(category_id, kindOf(type), where),
      to_account_id: to?.id ?? null,
      to_amount,
      description,
    };
  }

  refuse(where: string): never {
    throw damagedBackup(this.t, where);
  }
}
