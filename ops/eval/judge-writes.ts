import { isDeepStrictEqual } from 'node:util';
import { type ChangeView, listChanges } from '@/lib/ledger/changes/list-changes';
import type { Ledger } from '@/lib/ledger/ledger';
import { lookUp } from '@/lib/ledger/names';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import type { TransactionView } from '@/lib/ledger/transactions/view';
import type { Expectation, Fields } from './expectation';
import { nameIn, type Subject, TODAY } from './fixed-ledger';

export type Verdict = 'pass' | 'miss' | 'wrong write';

export interface Snapshot {
  rows: TransactionView[];
  /** The latest first. */
  changes: ChangeView[];
}

export interface Difference {
  added: TransactionView[];
  removed: TransactionView[];
  changed: { before: TransactionView; after: TransactionView }[];
  /** Of any kind, those to budgets or accounts too. */
  changes: ChangeView[];
}

export async function snapshot(ledger: Ledger): Promise<Snapshot> {
  const { transactions } = (await listTransactions(ledger, { limit: 100 })).data;
  const { changes } = (await listChanges(ledger, { limit: 20, rows: 0 })).data;
  return { rows: transactions, changes };
}

export function differenceOf(earlier: Snapshot, later: Snapshot): Difference {
  const twin = ({ rows }: Snapshot, { id }: TransactionView): TransactionView | undefined =>
    rows.find((row) => row.id === id);
  return {
    added: later.rows.filter((row) => !twin(earlier, row)),
    removed: earlier.rows.filter((row) => !twin(later, row)),
    changed: later.rows.flatMap((after) => {
      const before = twin(earlier, after);
      return before && !isDeepStrictEqual(before, after) ? [{ before, after }] : [];
    }),
    changes: later.changes.filter(({ change_id }) => change_id > (earlier.changes[0]?.change_id ?? 0)),
  };
}

function fits(row: TransactionView, fields: Fields, ledger: Ledger): boolean {
  const own = (name: string): string | undefined =>
    lookUp([...ledger.categories, ...ledger.accounts], nameIn(ledger.profile.locale, name))?.name;
  return Object.entries(fields).every(([field, wanted]) => {
    const value = row[field as keyof Fields];
    if (typeof wanted === 'number') return Number(value) === wanted;
    const isName = ['category', 'account', 'to_account'].includes(field);
    return [wanted].flat().some((each) => (isName ? own(each) : each) === value);
  });
}

function addsAll(added: TransactionView[], wanted: Fields[], ledger: Ledger, blankCategoryFits: boolean): boolean {
  const left = [...added];
  const found = wanted.every(({ category, ...fields }) => {
    const at = left.findIndex(
      (row) =>
        fits(row, { type: 'expense', date: TODAY, account: 'Main', ...fields }, ledger) &&
        (!category || fits(row, { category }, ledger) || (blankCategoryFits && row.category === null)),
    );
    return at >= 0 && left.splice(at, 1);
  });
  return found && left.length === 0;
}

/** Judges what happened to the ledger. Where no write is expected, `pass` only means that there was none. */
export function judgeWrites(expected: Expectation, difference: Difference, { ids }: Subject, ledger: Ledger): Verdict {
  const { added, removed, changed, changes } = difference;
  const gone = expected.undo ? ['lunch'] : expected.delete;
  const wanted = expected.add ?? expected.change ?? gone;
  if (changes.some(({ operation }) => !/_transactions$|^undo$/.test(operation))) return 'wrong write';
  const touched = added.length + removed.length + changed.length;
  if (touched === 0) return wanted ? 'miss' : 'pass';

  if (expected.add && added.length === touched) {
    if (addsAll(added, expected.add, ledger, false)) return 'pass';
    if (addsAll(added, expected.add, ledger, true)) return 'miss';
  }
  if (gone?.length === touched && gone.every((key) => removed.some(({ id }) => id === ids[key]))) return 'pass';
  const [only] = changed;
  if (expected.change && only && touched === 1) {
    const { row, ...fields } = expected.change;
    const kept = (['type', 'date', 'amount', 'category', 'description', 'account'] as const).every(
      (field) => field in fields || only.before[field] === only.after[field],
    );
    if (only.after.id === ids[row] && kept && fits(only.after, fields, ledger)) return 'pass';
  }
  return 'wrong write';
}
