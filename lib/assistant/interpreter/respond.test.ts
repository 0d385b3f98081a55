import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '@/lib/calendar/iso-date';
import { LOCALES } from '@/lib/i18n/locales';
import { MESSAGES } from '@/lib/i18n/translator';
import { STARTER_CATEGORIES } from '@/lib/ledger/starters';
import { followChat } from './follow-chat';
import { LEXICONS } from './lexicons';
import { dictionaryOf, keysOf } from './reading/dictionary';
import { respond } from './respond';

function ledger({ locale = 'en', currency = 'SAR', accounts = [], categories = [], rules = [], ...profile } = {}) {
  const { starters } = MESSAGES[locale].ledger;
  const rhythm = { calendar: 'gregorian', week_start: 1, month_start_day: 1 };
  return {
    profile: { locale, currency, digits: 'latin', ...rhythm, ...profile },
    today: '2026-08-19',
    accounts: [{ name: starters.account, starter: 'account' }, ...accounts].map((each, id) => ({
      id,
      currency,
      starter: null,
      ...each,
    })),
    categories: [
      ...Object.entries(STARTER_CATEGORIES).map(([starter, kind]) => ({ name: starters[starter], starter, kind })),
      ...categories,
    ].map((each, id) => ({ id, kind: 'expense', starter: null, ...each })),
    rules,
  };
}

const turn = (message, results = []) => ({ message, reply: '', results });
const step = (message, context = ledger()) => respond([turn(message)], context);
const added = (message, context) => step(message, context).input?.transactions;
const writesIn = (locale, message) =>
  !['reply', 'read'].includes(
    followChat([turn(message)], ledger({ locale, accounts: [{ name: 'Savings' }] })).meaning.kind,
  );
const seeded = (numRuns) => ({ seed: 3, numRuns });

describe('any text', () => {
  const words = LOCALES.map((locale) => fc.constantFrom(...dictionaryOf(locale).keys()));
  const marks = fc.constantFrom(
    '0',
    '1',
    '31',
    '2026',
    '1405',
    '18.5',
    '1,500',
    '9999999999999999999999',
    '3/4',
    '1.2.3',
    '۵۰',
    ',',
    '?',
    '-',
    '#',
    '"',
    '\n',
  );
  const valued = LOCALES.map((locale) =>
    fc.constantFrom(...[...dictionaryOf(locale)].filter(([, senses]) => !senses.topic).map(([key]) => key)),
  );
  const salad = fc.oneof(...LOCALES.map((_, at) => fc.array(fc.oneof(words[at], valued[at], marks), { maxLength: 9 })));
  const message = fc.oneof(
    { weight: 5, arbitrary: salad.map((parts) => parts.join(' ')) },
    fc.string({ unit: 'binary' }),
  );

  test('gets a call or a reply, in a chat of any shape', () => {
    const contexts = [
      ledger(),
      ledger({ locale: 'fa', currency: 'IRT', calendar: 'jalali', accounts: [{ name: 'نقدی' }] }),
      ledger({ locale: 'ar', currency: 'KWD', calendar: 'hijri' }),
    ];
    fc.assert(
      fc.property(message, message, fc.constantFrom(...contexts), (first, second, context) => {
        const reply = step(first, context);
        const next = respond(
          [{ ...turn(first), reply: typeof reply === 'string' ? reply : '' }, turn(second)],
          context,
        );
        for (const each of [reply, next]) expect(typeof each === 'string' ? each : each.name).toMatch(/\p{L}/u);
      }),
      seeded(400),
    );
  });

  test('is read with a number of look-ups that grows no faster than its length', () => {
    const dictionary = dictionaryOf('en');
    const lookUps = (text) => {
      let count = 0;
      dictionary.get = (key) => {
        count++;
        return Map.prototype.get.call(dictionary, key);
      };
      step(text);
      Reflect.deleteProperty(dictionary, 'get');
      return count;
    };
    for (const unit of ['coffee 18, ', 'one ', 'zzz ', 'last month to ', 'tententen']) {
      expect(lookUps(unit.repeat(100))).toBeLessThan(5.5 * lookUps(unit.repeat(20)));
    }
  });

  test('past the limit is refused, and fifty items are not', () => {
    expect(step('coffee 1, '.repeat(800))).toBe(LEXICONS.en.replies.tooLong);
    expect(added('coffee 18 yesterday, '.repeat(50))).toHaveLength(50);
  });
});

describe.each([
  [
    'en',
    [
      '{goods} {n}',
      'spent {n} on {goods}',
      'add {n} for {goods} yesterday',
      'delete the last transaction',
      'change the last one to {n}',
      'transfer {n} to savings',
      'undo',
    ],
  ],
  [
    'ar',
    [
      '{goods} {n}',
      'صرفت {n} على {goods}',
      'سجل {n} {goods} أمس',
      'احذف آخر عملية',
      'غير آخر عملية إلى {n}',
      'حول {n} إلى التوفير',
      'تراجع',
    ],
  ],
  [
    'fa',
    [
      '{goods} {n}',
      '{n} {goods} خریدم',
      'دیروز {n} {goods} ثبت کن',
      'آخرین تراکنش را حذف کن',
      'آخری رو بکن {n}',
      '{n} به پس‌انداز انتقال بده',
      'برگردون',
    ],
  ],
])('in %s', (locale, shapes) => {
  const { vocabulary, goods } = LEXICONS[locale];
  const writes = (message) => writesIn(locale, message);
  const command = fc
    .tuple(
      fc.constantFrom(...shapes),
      fc.constantFrom(...keysOf(`${goods.coffee.merchants}, ${goods.transport.merchants}`)),
      fc.integer({ min: 40, max: 999 }),
    )
    .map(([shape, bought, amount]) => shape.replace('{goods}', bought).replace('{n}', String(amount)));
  // A word that also has a harmless sense, as "no" opens a correction, is not always a warning.
  const only = (role) =>
    keysOf(vocabulary.words[role]).filter((key) => {
      const { roles, topic } = dictionaryOf(locale).get(key);
      return !topic && roles.every((each) => each === role || each === 'what');
    });

  test('a plain command writes', () => {
    fc.assert(fc.property(command, writes), seeded(100));
  });

  test.each(['not', 'plan', 'advice', 'howMuch', 'habit'])(
    'a word of the kind "%s" before or after it stops the write',
    (role) => {
      fc.assert(
        fc.property(
          command,
          fc.constantFrom(...only(role)),
          fc.boolean(),
          (text, word, leads) => !writes(leads ? `${word} ${text}` : `${text} ${word}`),
        ),
        seeded(200),
      );
    },
  );

  test('a remark before it is left out, unless the remark holds a warning', () => {
    const remark = fc.constantFrom(...only('remark'));
    const warning = fc.constantFrom(...['not', 'plan', 'advice', 'habit'].flatMap(only));
    fc.assert(
      fc.property(remark, warning, command, (talk, word, text) => {
        expect(step(`${talk}, ${text}`, ledger({ locale }))).toEqual(step(text, ledger({ locale })));
        expect(writes(`${word} ${talk}, ${text}`)).toBe(false);
      }),
      seeded(200),
    );
  });

  test('a question mark or a wish stops a new row', () => {
    const wish = fc.constantFrom(...only('wish'));
    const bare = fc.constantFrom(...keysOf(goods.coffee.goods)).map((bought) => `${bought} 45`);
    fc.assert(
      fc.property(command, (text) => !added(`${text}?`)),
      seeded(100),
    );
    fc.assert(
      fc.property(wish, bare, (word, text) => !writes(`${word} ${text}`)),
      seeded(100),
    );
  });
});

test('a count of days after a sum is no part of it', () => {
  const counts = (locale) =>
    Object.entries(LEXICONS[locale].vocabulary.values.number)
      .filter(([value]) => value > 2 && value <= 20)
      .flatMap(([value, words]) => keysOf(words).map((word) => [word, Number(value)]));
  for (const [locale, shape] of [
    ['en', 'shoes 450 thousand {n} days ago'],
    ['fa', 'کفش ۴۵۰ هزار {n} روز پیش'],
  ]) {
    for (const [word, days] of counts(locale)) {
      const date = addDays('2026-08-19', -days);
      expect(added(shape.replace('{n}', word), ledger({ locale }))).toMatchObject([{ amount: '450000', date }]);
    }
  }
});

describe("the user's own ledger", () => {
  test('own categories win over everyday words, in any language', () => {
    const context = ledger({
      categories: [{ name: 'Fuel' }, { name: 'Kids' }, { name: 'الصدقات' }, { name: 'Tutoring', kind: 'income' }],
    });
    expect(added('fuel 90', context)).toMatchObject([{ category: 'Fuel' }]);
    expect(added('shoes for the kids 90', context)).toMatchObject([{ category: 'Kids' }]);
    expect(added('دفعت 90 للصدقات', context)).toMatchObject([{ category: 'الصدقات' }]);
    expect(added('tutoring 90', context)).toMatchObject([{ category: 'Tutoring', type: 'income' }]);
  });

  test('a renamed starter keeps the words that its new name covers, and a deleted one files nothing', () => {
    const filed = (name) => {
      const context = ledger();
      context.categories = context.categories.flatMap((each) =>
        each.starter === 'coffee' ? [] : { ...each, name: each.name.replace('Transport', name) },
      );
      return added('taxi 30, petrol 90 and latte 18', context).map(({ category }) => category);
    };
    expect(filed('Wheels')).toEqual(['Wheels', 'Wheels', undefined]);
    expect(filed('Car')).toEqual([undefined, 'Car', undefined]);
  });

  test.each(['dog food 90', 'cat litter from carrefour 90', 'أكل للقطوة 90', 'غذای گربه 90'])(
    '"%s" goes to the own category for pets, and without one to none',
    (message) => {
      expect(added(message, ledger({ categories: [{ name: 'Pets' }] }))[0].category).toBe('Pets');
      expect(added(message)[0].category).toBeUndefined();
    },
  );

  test.each([
    'bought a fish tank 300',
    'tennis lesson 90',
    'شیر آب خریدم 900',
    '2 packs of noodles 11',
    'paid 90 for a zorb course',
    'rent a car 300',
    'دورة مياه 5',
    'شیر دستشویی خریدم 900',
  ])('"%s" points two ways, so it is added with no category', (message) =>
    expect(added(message)).toEqual([expect.objectContaining({ type: 'expense', category: undefined })]),
  );

  test('other income is not assumed for a user who sorts income further', () => {
    expect(added('sold my bike for 400')[0].category).toBe('Other income');
    const context = ledger({ categories: [{ name: 'Side work', kind: 'income' }] });
    expect(added('sold my bike for 400', context)[0].category).toBeUndefined();
  });

  test('a rule beats an everyday word, but not a category that is named', () => {
    const context = ledger({ categories: [{ name: 'Work' }], rules: [{ id: 1, text: 'Careem', category_id: 15 }] });
    expect(added('careem 30', context)).toMatchObject([{ category: 'Work' }]);
    expect(added('careem 30 under Transport', context)).toMatchObject([{ category: 'Transport' }]);
  });

  test('accounts answer to part of their name, and a person is not an account', () => {
    const context = ledger({
      accounts: [{ name: 'Rajhi Bank' }, { name: 'Visa' }, { name: 'Sara' }, { name: 'Old', archived: true }],
    });
    expect(added('lunch 40 from rajhi', context)).toMatchObject([{ account: 'Rajhi Bank', description: 'lunch' }]);
    expect(added('lunch 40 with my credit card', context)).toMatchObject([{ account: 'Visa' }]);
    expect(added('paid off the credit card 900', context)).toMatchObject([{ type: 'transfer', to_account: 'Visa' }]);
    for (const message of ['lunch with Sara 40', 'paid 40 for lunch with Sara']) {
      expect(added(message, context)).toMatchObject([{ description: 'lunch with Sara' }]);
      expect(added(message, context)[0].account).toBeUndefined();
    }
  });

  test('a currency picks its only account, and is asked about when there are two or none', () => {
    const dollars = (...names) => ledger({ accounts: names.map((name) => ({ name, currency: 'USD' })) });
    expect(added('lunch $12', dollars('Wise'))).toMatchObject([{ account: 'Wise', currency: 'USD' }]);
    expect(step('lunch $12', dollars('Wise', 'Chase'))).toBe('Which account: Wise, Chase?');
    expect(step('lunch $12', dollars())).toMatch(/^None of your accounts is in US Dollar/);
  });

  test('fils, rials and payday follow the ledger', () => {
    const kuwaiti = ledger({ currency: 'KWD' });
    expect(added('قهوة دينارين و750 فلس', kuwaiti)).toMatchObject([{ amount: '2.75', currency: 'KWD' }]);
    expect(added('bread 250 fils', kuwaiti)).toMatchObject([{ amount: '0.25' }]);
    expect(added('قهوه ۸۰ هزار تومان', ledger({ currency: 'IRR' }))).toMatchObject([
      { amount: '80000', currency: 'IRT' },
    ]);
    expect(step('spending this month', ledger({ month_start_day: 27 })).input).toMatchObject({
      date_from: '2026-07-27',
      date_to: '2026-08-26',
    });
  });
});

describe('replies', () => {
  const row = {
    id: 7,
    date: '2026-08-19',
    type: 'expense',
    amount: '18.00',
    currency: 'SAR',
    category: 'Coffee',
    account: 'Main account',
  };
  const replyTo = (message, result) => respond([turn(message, [{ name: 'CreateTransactions', ...result }])], ledger());

  test("are in the message's language, with the user's text kept as text", () => {
    const transactions = [{ ...row, description: 'a|b **c** <img>' }];
    const reply = replyTo('قهوة 18', { ok: true, data: { transactions } });
    expect(reply).toContain('| 19 أغسطس 2026 | a\\|b \\*\\*c\\*\\* \\<img\\> | قهوة | **18.00\u00a0ر.س.** |');
  });

  test("say that an account's transfers are totalled both ways", () => {
    const data = { transactions: [], totals: [{ type: 'transfer', amount: '70.00', currency: 'SAR' }] };
    const asked = turn('how much did I transfer to savings?', [{ name: 'ListTransactions', ok: true, data }]);
    expect(respond([asked], ledger({ accounts: [{ name: 'Savings' }] }))).toContain('into and out of Savings');
  });

  test('claim nothing after a declined or failed write, and do not try again', () => {
    expect(replyTo('coffee 18', { ok: false, code: 'DECLINED' })).toBe('You declined, so nothing was changed.');
    expect(replyTo('coffee 18', { ok: false, message: 'Too many decimals.' })).toBe(
      'That did not work, and nothing was changed. Too many decimals.',
    );
    expect(replyTo('delete the last one', { name: 'ListTransactions', ok: false })).toBe(
      'That did not work, and nothing was changed.',
    );
  });

  test("a number does not answer a question that was not the interpreter's", () => {
    const chat = (reply) => respond([{ ...turn('coffee'), reply }, turn('18')], ledger());
    expect(chat(step('coffee')).name).toBe('CreateTransactions');
    expect(chat('How many cups?').name).toBeUndefined();
  });

  test('a row that changed since it was offered is not deleted', () => {
    const listed = (...transactions) => [
      { name: 'ListTransactions', ok: true, data: { transactions, total_count: transactions.length } },
    ];
    const [one, two] = [1, 2].map((id) => ({ ...row, id, amount: `${id}0.00`, description: 'Coffee' }));
    const asked = {
      ...turn('delete the coffee'),
      reply: respond([turn('delete the coffee', listed(one, two))], ledger()),
    };
    expect(respond([asked, turn('2', listed(two, one))], ledger()).input).toEqual({ ids: [2] });
    expect(respond([asked, turn('2', listed(one, { ...two, amount: '99.00' }))], ledger())).toMatch(/changed nothing/);
  });
});
