import type { CategoryKind, TransactionType } from '@/db/tables/ledger';
import { formatList } from '@/lib/i18n/formatters';
import { excerpt, invalid, Refusal } from '@/lib/input/refusal';
import { foldTight } from '@/lib/text/fold';
import type { Account, Category, Ledger, Named } from './ledger';
import { type StarterName, starterNames } from './starters';

/** Arabic names are said with or without the article. */
export function nameKey(name: string): string {
  return foldTight(name).replace(/^ال(?=..)/, '');
}

const isId = (key: string): boolean => /^\d+$/.test(key);

const starterKeys = new Map<StarterName, string[]>();

export function answersTo(starter: StarterName, key: string): boolean {
  const keys = starterKeys.get(starter) ?? starterNames(starter).map(nameKey);
  starterKeys.set(starter, keys);
  return keys.includes(key);
}

/** By id, by its own name, or by its name in any language if it is a starter that was never renamed. */
export function lookUp<Item extends Named>(items: readonly Item[], reference: string): Item | undefined {
  const exact = items.find((item) => item.name === reference);
  if (exact) return exact;
  const key = nameKey(reference);
  if (isId(key)) return items.find((item) => item.id === Number(key));
  return (
    items.find((item) => nameKey(item.name) === key) ??
    items.find((item) => item.starter && answersTo(item.starter, key) && answersTo(item.starter, nameKey(item.name)))
  );
}

function unknown(ledger: Ledger, what: 'account' | 'category', field: string, text: string, valid: Named[]): Refusal {
  const names = valid.map((item) => item.name);
  return new Refusal(
    isId(nameKey(text)) ? 'NOT_FOUND' : 'INVALID_ARGUMENTS',
    ledger.t(`ledger.${what}.unknown`, { name: excerpt(text) }),
    { field, hint: ledger.t('input.oneOf', { options: formatList(names, ledger.profile) }) },
  );
}

export function findAccount(ledger: Ledger, field: string, reference: string): Account {
  const account = lookUp(ledger.accounts, reference);
  if (!account) throw unknown(ledger, 'account', field, reference, ledger.accounts);
  return account;
}

/** Said of income, "Other" means "Other income". */
export function incomeTwin({ categories }: Ledger, { starter }: Category): Category | undefined {
  return starter === 'other' ? categories.find((category) => category.starter === 'other_income') : undefined;
}

export function findCategory(ledger: Ledger, field: string, reference: string, kind?: CategoryKind): Category {
  const valid = ledger.categories.filter((category) => !kind || category.kind === kind);
  const found = lookUp(ledger.categories, reference);
  if (found && valid.includes(found)) return found;
  const twin = found && incomeTwin(ledger, found);
  if (twin) return twin;
  const refusal = unknown(ledger, 'category', field, reference, valid);
  if (!found) throw refusal;
  throw invalid(
    field,
    ledger.t('ledger.category.wrongKind', { name: found.name, kind: found.kind }),
    refusal.details.hint,
  );
}

/** Transfers and adjustments have no category. */
export function kindOf(type: TransactionType): CategoryKind | undefined {
  if (type === 'income') return 'income';
  return type === 'expense' || type === 'refund' ? 'expense' : undefined;
}

/** A name must lead to one thing only, in whichever language the user switches to. */
export function checkName({ t }: Ledger, others: readonly Named[], name: string): void {
  const key = nameKey(name);
  if (key === '' || isId(key)) throw invalid('name', t('ledger.name.needsLetter'));
  const taken = answersTo('uncategorised', key) ? { name } : lookUp(others, name);
  if (taken) throw new Refusal('CONFLICT', t('ledger.name.taken', { name: taken.name }), { field: 'name' });
}
