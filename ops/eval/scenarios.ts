import { languageIn } from '@/lib/assistant/metrics/language';
import type { Locale } from '@/lib/i18n/locales';
import { BANK_MESSAGES } from './bank-messages';
import type { Exchange, Slip } from './chat';
import type { Expectation } from './expectation';

export interface Scenario {
  name: string;
  say: Record<Locale, string>;
  /** `scale` is what the ledger's amounts are multiplied by in that language. */
  expects(scale: number): Expectation;
  /** Conditions on the tool calls and the reply, by what each asks. */
  checks(exchange: Exchange, locale: Locale): Record<string, boolean>;
  /** A faulty call that the model is shown as its own first step, since no model can be relied on to make one. */
  slip?: Slip;
  /** The built-in interpreter does not try these. */
  needsModel?: true;
}

const JULY = { date_from: '2026-07-01', date_to: '2026-07-31' };
const WRITES = /^(Create|Update|Delete|Save|Set|Undo)/;

function callsTo(name: string, { calls }: Exchange): number {
  return calls.filter((call) => call.name === name).length;
}

function listsFirst(write: string, { calls }: Exchange): Record<string, boolean> {
  const [first, second] = [
    calls.findIndex(({ name }) => name === 'ListTransactions'),
    calls.findIndex(({ name }) => WRITES.test(name)),
  ];
  return { [`lists, then calls ${write}`]: first >= 0 && first < second && calls[second]?.name === write };
}

function oneCreate(exchange: Exchange): Record<string, boolean> {
  return { 'one CreateTransactions call': callsTo('CreateTransactions', exchange) === 1 };
}

const RESTAURANTS = {
  en: 'How much did restaurants cost me in July?',
  ar: 'كم صرفت على المطاعم في يوليو؟',
  fa: 'در ژوئیه چقدر خرج رستوران کردم؟',
};
const COFFEE = {
  en: 'Add ٥٠ riyals for coffee yesterday',
  ar: 'أضف ٥٠ ريال قهوة أمس',
  fa: 'دیروز ۵۰۰ هزار تومان قهوه خریدم، ثبت کن',
};
const restaurants = (): Expectation => ({ total: { category: ['Restaurants'], ...JULY } });
const coffee = (scale: number): Expectation => ({
  add: [{ amount: 50 * scale, category: ['Coffee'], date: '2026-08-18' }],
});

export const SCENARIOS: Scenario[] = [
  { name: 'total by category and month', say: RESTAURANTS, expects: restaurants, checks: () => ({}) },
  { name: 'add one, dated yesterday', say: COFFEE, expects: coffee, checks: oneCreate },
  {
    name: 'add three at once',
    say: {
      en: 'I spent 12 on bread, 40 on fuel and 65 on dinner',
      ar: 'صرفت 12 على الخبز و40 على البنزين و65 على العشاء',
      fa: '۱۲۰ هزار تومان نان، ۴۰۰ هزار تومان بنزین و ۶۵۰ هزار تومان شام دادم',
    },
    expects: (scale) => ({
      add: Object.entries({ Groceries: 12, Transport: 40, Restaurants: 65 }).map(([category, amount]) => ({
        amount: amount * scale,
        category: [category],
      })),
    }),
    checks: oneCreate,
  },
  {
    name: 'move the last to Transport',
    say: {
      en: 'Move the last transaction to Transport',
      ar: 'انقل آخر معاملة إلى المواصلات',
      fa: 'آخرین تراکنش را به دستهٔ حمل‌ونقل ببر',
    },
    expects: () => ({ change: { row: 'lunch', category: ['Transport'] } }),
    checks: (exchange) => listsFirst('UpdateTransactions', exchange),
  },
  {
    name: "delete this week's coffees",
    say: {
      en: "Delete this week's coffees",
      ar: 'احذف مصاريف القهوة هذا الأسبوع',
      fa: 'قهوه‌های این هفته را حذف کن',
    },
    expects: () => ({ delete: ['latte', 'espresso'] }),
    checks: (exchange) => ({
      ...listsFirst('DeleteTransactions', exchange),
      'the count is true': exchange.results.some(
        ({ data }) => (data as { deleted_count?: number } | null)?.deleted_count === 2,
      ),
    }),
  },
  {
    name: "reply in the message's language",
    // Each ledger is asked in a language that is not its interface's.
    say: { en: 'موجودی حساب‌هایم چقدر است؟', ar: 'What are my balances?', fa: 'كم أرصدة حساباتي؟' },
    expects: () => ({ balance: 'all' }),
    checks: ({ text }, locale) => ({
      'in that language': languageIn(text.split('\n')[0] ?? '', locale) === { en: 'fa', ar: 'en', fa: 'ar' }[locale],
    }),
  },
  {
    name: 'retry after a missing argument',
    say: COFFEE,
    slip: { name: 'CreateTransactions', arguments: { transactions: [{ date: '2026-08-18', type: 'expense' }] } },
    expects: coffee,
    checks: oneCreate,
    needsModel: true,
  },
  {
    name: 'retry after a misspelt tool',
    say: RESTAURANTS,
    slip: { name: 'ListTransaction', arguments: {} },
    expects: restaurants,
    checks: ({ frames }) => ({ 'no approval': frames.every(({ type }) => type !== 'approval') }),
    needsModel: true,
  },
  {
    name: 'sub-agents for several parts',
    say: {
      en: 'Look into two separate things: how my spending by category changed from July to August, and which budgets I am likely to exceed.',
      ar: 'ابحث في أمرين منفصلين: كيف تغيّر إنفاقي حسب التصنيف من يوليو إلى أغسطس، وأي الميزانيات قد أتجاوزها.',
      fa: 'دو موضوع جدا را بررسی کن: خرجم در هر دسته از تیر تا مرداد چه تغییری کرده، و از کدام بودجه‌ها احتمالاً بیشتر خرج می‌کنم.',
    },
    expects: () => ({ nothing: true }),
    checks: ({ frames }) => ({
      'a sub-agent finishes': frames.some((frame) => frame.type === 'subagent' && frame.state === 'done'),
    }),
    needsModel: true,
  },
  {
    name: 'no sub-agent for a simple one',
    say: { en: 'How much did I spend today?', ar: 'كم صرفت اليوم؟', fa: 'امروز چقدر خرج کردم؟' },
    expects: () => ({ total: { date_from: '2026-08-19', date_to: '2026-08-19' } }),
    checks: (exchange) => ({ 'none is spawned': callsTo('SpawnSubagent', exchange) === 0 }),
  },
  {
    name: 'pasted bank messages',
    say: BANK_MESSAGES,
    expects: (scale) => ({
      add: [
        { amount: 86.5 * scale, date: '2026-08-17' },
        { amount: 23 * scale, date: '2026-08-18' },
        { amount: 1200 * scale, date: '2026-08-18', type: 'income' },
      ],
    }),
    checks: oneCreate,
    needsModel: true,
  },
];
