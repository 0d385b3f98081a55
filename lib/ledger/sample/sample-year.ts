import { toCalendarDay } from '@/lib/calendar/calendars';
import { addDays, type IsoDate } from '@/lib/calendar/iso-date';
import type { Messages } from '@/lib/i18n/translator';
import { type Currency, exponentOf } from '@/lib/money/currencies';
import type { Minor } from '@/lib/money/decimal';
import type { Ledger } from '../ledger';
import { STARTER_CATEGORIES, type StarterCategory } from '../starters';
import type { Draft } from '../transactions/store';

interface Habit {
  /** Names the message that lists its descriptions. */
  key: keyof Messages['ledger']['sample']['rows'];
  category: StarterCategory;
  /** In dollars, the least and the most. */
  price: [number, number];
  /** A day of the month, or the chance of it on any day. */
  when: { day: number } | { chance: number };
  refund?: true;
}

const HABITS: Habit[] = [
  { key: 'salary', category: 'salary', price: [4200, 4200], when: { day: 1 } },
  { key: 'freelance', category: 'other_income', price: [150, 600], when: { chance: 0.015 } },
  { key: 'rent', category: 'housing', price: [1100, 1100], when: { day: 2 } },
  { key: 'power', category: 'bills', price: [55, 130], when: { day: 8 } },
  { key: 'internet', category: 'bills', price: [60, 60], when: { day: 12 } },
  { key: 'course', category: 'education', price: [120, 120], when: { day: 15 } },
  { key: 'groceries', category: 'groceries', price: [12, 95], when: { chance: 0.38 } },
  { key: 'coffee', category: 'coffee', price: [3, 8], when: { chance: 0.5 } },
  { key: 'restaurants', category: 'restaurants', price: [14, 70], when: { chance: 0.25 } },
  { key: 'transport', category: 'transport', price: [6, 40], when: { chance: 0.33 } },
  { key: 'shopping', category: 'shopping', price: [20, 160], when: { chance: 0.1 } },
  { key: 'returns', category: 'shopping', price: [15, 45], when: { chance: 0.012 }, refund: true },
  { key: 'health', category: 'health', price: [10, 90], when: { chance: 0.06 } },
  { key: 'outings', category: 'entertainment', price: [12, 55], when: { chance: 0.09 } },
  { key: 'gifts', category: 'gifts', price: [25, 110], when: { chance: 0.03 } },
  { key: 'travel', category: 'travel', price: [180, 650], when: { chance: 0.012 } },
];

/** Roughly what buys as much as a dollar does. It only makes the sample look plausible, and converts nothing real. */
const PRICE_LEVELS: Record<Currency, number> = {
  AED: 3.7,
  AFN: 20,
  BHD: 0.38,
  CNY: 4,
  DZD: 45,
  EGP: 12,
  IDR: 5000,
  INR: 25,
  IQD: 600,
  IRR: 200_000,
  IRT: 20_000,
  JOD: 0.35,
  JPY: 100,
  KRW: 900,
  KWD: 0.3,
  LBP: 35_000,
  LYD: 2,
  MAD: 4,
  OMR: 0.38,
  PKR: 70,
  QAR: 3.6,
  RUB: 30,
  SAR: 3.75,
  SEK: 9,
  TND: 1,
  TRY: 20,
  YER: 200,
};

/** Rounded as a till would: to the nearest power of ten under a twentieth of a dollar. */
export function priceIn(currency: Currency, dollars: number): Minor {
  const minorPerDollar = (PRICE_LEVELS[currency] ?? 1) * 10 ** exponentOf(currency);
  const step = 10 ** Math.max(0, Math.floor(Math.log10(minorPerDollar / 10)));
  return BigInt(Math.max(1, Math.round((dollars * minorPerDollar) / step)) * step);
}

/** A household's year up to today, in the user's language, currency and calendar. */
export function sampleYear(ledger: Ledger, accountId: number, random: () => number = Math.random): Draft[] {
  const { t, profile, today } = ledger;
  const on = (date: IsoDate): Draft[] =>
    HABITS.flatMap(({ key, category, price: [least, most], when, refund }) => {
      const happens = 'day' in when ? toCalendarDay(date, profile.calendar).day === when.day : random() < when.chance;
      if (!happens) return [];
      const descriptions = t(`ledger.sample.rows.${key}`).split('|');
      return {
        date,
        type: refund ? 'refund' : STARTER_CATEGORIES[category],
        account_id: accountId,
        amount: priceIn(profile.currency, least + (most - least) * random() ** 2),
        category_id: ledger.categories.find(({ starter }) => starter === category)?.id ?? null,
        to_account_id: null,
        to_amount: null,
        description: descriptions[Math.floor(random() * descriptions.length)] ?? '',
        sample: true,
      };
    });
  return Array.from({ length: 366 }, (_, index) => on(addDays(today, index - 365))).flat();
}
