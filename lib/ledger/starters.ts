import type { CategoryKind } from '@/db/tables/ledger';
import { LOCALES } from '@/lib/i18n/locales';
import { MESSAGES, type Messages } from '@/lib/i18n/translator';

/** What comes with a new ledger. Each is named in the user's language, and answers to its name in all of them. */
export type StarterName = keyof Messages['ledger']['starters'];

export const STARTER_CATEGORIES = {
  groceries: 'expense',
  restaurants: 'expense',
  coffee: 'expense',
  transport: 'expense',
  housing: 'expense',
  bills: 'expense',
  health: 'expense',
  shopping: 'expense',
  education: 'expense',
  entertainment: 'expense',
  travel: 'expense',
  gifts: 'expense',
  other: 'expense',
  salary: 'income',
  other_income: 'income',
} as const satisfies Partial<Record<StarterName, CategoryKind>>;
export type StarterCategory = keyof typeof STARTER_CATEGORIES;

export function starterNames(starter: StarterName): string[] {
  return LOCALES.map((locale) => MESSAGES[locale].ledger.starters[starter]);
}
