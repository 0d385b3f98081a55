import type { TransactionType } from '@/db/tables/ledger';
import { kindOf, lookUp } from '@/lib/ledger/names';
import { ruleMatcher } from '@/lib/ledger/rules/match-rule';
import type { Draft } from '@/lib/ledger/transactions/store';
import { abs } from '@/lib/money/decimal';
import type { Incoming } from './imported-rows';
import type { LedgerFacts } from './ledger-view';

type Drafter = (incoming: Incoming, refund?: { category_id: number | null }) => Draft;

/** Finds the user's category of that name for a type of transaction. A number is a bank's code, never our id. */
export function categoryFinder({
  categories,
}: LedgerFacts): (name: string | undefined, type: TransactionType) => number | undefined {
  const found = new Map<string, number | undefined>();
  return (name, type) => {
    if (!name || /^\s*\p{Nd}+\s*$/u.test(name)) return undefined;
    const key = `${type} ${name}`;
    if (!found.has(key))
      found.set(
        key,
        lookUp(
          categories.filter(({ kind }) => kind === kindOf(type)),
          name.slice(0, 200),
        )?.id,
      );
    return found.get(key);
  };
}

/** A refund takes its purchase's category. Otherwise the user's rules choose, and then the bank's own category. */
export function bankDrafter(ledger: LedgerFacts): Drafter {
  const byRule = ruleMatcher(ledger);
  const byName = categoryFinder(ledger);
  return ({ account_id, date, amount, row: { description, category } }, refund) => {
    const type = refund ? 'refund' : amount < 0n ? 'expense' : 'income';
    const category_id = refund?.category_id ?? byRule(description, type) ?? byName(category, type) ?? null;
    return {
      date,
      type,
      account_id,
      amount: abs(amount),
      category_id,
      description,
      to_account_id: null,
      to_amount: null,
    };
  };
}
