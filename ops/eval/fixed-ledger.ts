import { randomUUID } from 'node:crypto';
import { database } from '@/db/database';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { LOCALES, type Locale } from '@/lib/i18n/locales';
import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { setBudget } from '@/lib/ledger/budgets/set-budget';
import { saveCategory } from '@/lib/ledger/categories/save-category';
import type { Profile } from '@/lib/ledger/profile';
import { saveRule } from '@/lib/ledger/rules/save-rule';
import { commit } from '@/lib/ledger/session';
import { updateSettings } from '@/lib/ledger/settings';
import { createTransactions } from '@/lib/ledger/transactions/create-transactions';
import { createLedgerUser } from '@/lib/ledger/users';

export const TODAY: IsoDate = '2026-08-19';
/** Just after midnight in Riyadh and Tehran, and still the day before in UTC. */
export const NOW = new Date('2026-08-18T21:30:00Z');

const SETTINGS = {
  en: { currency: 'SAR', time_zone: 'Asia/Riyadh', calendar: 'gregorian', week_start: 1, scale: 1 },
  ar: { currency: 'SAR', time_zone: 'Asia/Riyadh', calendar: 'gregorian', week_start: 0, scale: 1 },
  fa: { currency: 'IRT', time_zone: 'Asia/Tehran', calendar: 'jalali', week_start: 6, scale: 10_000 },
} as const;

/** In the order of `LOCALES`. */
const OWN_NAMES: Record<string, string[]> = {
  Main: ['Main account', 'الحساب الرئيسي', 'حساب اصلی'],
  Savings: ['Savings', 'التوفير', 'پس‌انداز'],
  Cash: ['Cash', 'الكاش', 'نقدی'],
  Dollar: ['Dollar', 'حساب الدولار', 'حساب دلاری'],
  Pets: ['Pets', 'حيوانات', 'حیوانات'],
};

const ROWS: [key: string, date: IsoDate, amount: number, category: string, descriptions: string][] = [
  ['jacket', '2025-10-05', 340, 'Shopping', 'Jacket / جاكيت / کاپشن'],
  ['iftar', '2026-03-01', 210, 'Restaurants', 'Iftar / إفطار / افطاری'],
  ['flight', '2026-06-10', 1450, 'Travel', 'Flight / تذكرة طيران / بلیت هواپیما'],
  ['july-rent', '2026-07-01', 3000, 'Housing', 'Rent / إيجار / اجاره'],
  ['pizza', '2026-07-04', 85, 'Restaurants', 'Pizza / بيتزا / پیتزا'],
  ['july-market', '2026-07-09', 412, 'Groceries', 'Carrefour / كارفور / هایپراستار'],
  ['july-coffee', '2026-07-12', 16, 'Coffee', 'Coffee / قهوة / قهوه'],
  ['dinner', '2026-07-18', 164, 'Restaurants', 'Dinner / عشاء / شام'],
  ['july-ride', '2026-07-20', 47, 'Transport', 'Uber / أوبر / اسنپ'],
  ['salary', '2026-07-27', 12000, 'Salary', 'Salary / راتب / حقوق'],
  ['rent', '2026-08-01', 3100, 'Housing', 'Rent / إيجار / اجاره'],
  ['electricity', '2026-08-03', 275, 'Bills', 'Electricity bill / فاتورة الكهرباء / قبض برق'],
  ['freelance', '2026-08-04', 900, 'Other income', 'Freelance / عمل حر / پروژه'],
  ['shoes', '2026-08-05', 260, 'Shopping', 'Shoes / حذاء / کفش'],
  ['vet', '2026-08-06', 130, 'Pets', 'Vet / بيطري / دامپزشک'],
  ['market', '2026-08-10', 236, 'Groceries', 'Carrefour / كارفور / هایپراستار'],
  ['fuel', '2026-08-11', 95, 'Transport', 'Fuel / بنزين / بنزین'],
  ['cappuccino', '2026-08-12', 21, 'Coffee', 'Cappuccino / كابتشينو / کاپوچینو'],
  ['cinema', '2026-08-13', 70, 'Entertainment', 'Cinema / سينما / سینما'],
  ['ride', '2026-08-14', 38, 'Transport', 'Uber / أوبر / اسنپ'],
  ['pharmacy', '2026-08-17', 64, 'Health', 'Pharmacy / صيدلية / داروخانه'],
  ['espresso', '2026-08-17', 14, 'Coffee', 'Espresso / إسبريسو / اسپرسو'],
  ['bread', '2026-08-18', 9, 'Groceries', 'Bread / خبز / نان'],
  ['taxi', '2026-08-18', 32, 'Transport', 'Taxi / تاكسي / تاکسی'],
  ['latte', '2026-08-19', 18, 'Coffee', 'Latte / لاتيه / لاته'],
  ['lunch', '2026-08-19', 55, 'Restaurants', 'Lunch / غداء / ناهار'],
];

export interface Subject {
  profile: Profile;
  /** Row ids by key. */
  ids: Record<string, number>;
}

/** The name that an account or a category of the fixed ledger answers to. A starter's English name serves anywhere. */
export function nameIn(locale: Locale, english: string): string {
  return OWN_NAMES[english]?.[LOCALES.indexOf(locale)] ?? english;
}

export function scaleOf(locale: Locale): number {
  return SETTINGS[locale].scale;
}

/** A new user with the ledger that docs/evaluation.md describes. */
export async function fixedLedger(locale: Locale): Promise<Subject> {
  const { currency, time_zone, scale, ...rhythm } = SETTINGS[locale];
  const user = { name: 'Evaluation', email: `${randomUUID()}@example.com`, locale, currency, time_zone };
  const id = await (await database()).transaction().execute((db) => createLedgerUser(db, { ...user, role: 'member' }));
  const profile = await updateSettings(id, rhythm);
  const name = (english: string): string => nameIn(locale, english);
  const scaled = (amount: number): string => String(amount * scale);

  for (const account of [
    { account: name('Main'), opening_balance: scaled(5000) },
    { name: name('Savings'), currency, opening_balance: scaled(20_000) },
    { name: name('Cash'), currency, opening_balance: scaled(500) },
    { name: name('Dollar'), currency: 'USD', opening_balance: '1000' },
  ]) {
    await commit(id, 'page', saveAccount, account);
  }
  await commit(id, 'page', saveCategory, { name: name('Pets'), kind: 'expense' });
  await commit(id, 'page', saveRule, { text: 'Petzone', category: name('Pets') });
  for (const [category, amount] of Object.entries({ Groceries: 1500, Restaurants: 600, Coffee: 200 })) {
    await commit(id, 'page', setBudget, { category, amount: scaled(amount) });
  }

  const rows = ROWS.map(([key, date, amount, category, descriptions]) => ({
    date,
    type: ['salary', 'freelance'].includes(key) ? 'income' : 'expense',
    amount: scaled(amount),
    category: name(category),
    description: descriptions.split(' / ')[LOCALES.indexOf(locale)],
    account: name(key === 'cinema' ? 'Cash' : 'Main'),
  }));
  const created: number[] = [];
  // The last row is a change of its own, so that an undo takes back only that.
  for (const transactions of [rows.slice(0, -1), rows.slice(-1)]) {
    created.push(...(await commit(id, 'page', createTransactions, { transactions })).data.created_ids);
  }
  return { profile, ids: Object.fromEntries(ROWS.map(([key], at) => [key, created[at] ?? 0])) };
}
