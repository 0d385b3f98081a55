import { beforeAll, describe, expect, test } from 'vitest';
import { todayIn } from '@/lib/calendar/today';
import { useDatabase } from '@/tests/support/database';
import { newUser, type TestUser } from '@/tests/support/ledger';

useDatabase();

const coffee = { date: '2026-07-15', type: 'expense', amount: '18', category: 'Coffee' };
const list = async (user, filter = {}) => (await user.tool('ListTransactions', filter)).data;

describe('listing', () => {
  let user: TestUser;
  beforeAll(async () => {
    user = await newUser();
    await user.tool('SaveAccount', { name: 'Dollars', currency: 'USD' });
    await user.add(
      { date: '2026-06-30', amount: '5', category: 'Restaurants' },
      { date: '2026-07-01', amount: '100.10', category: 'Restaurants', description: 'Café 100% كتابفروشي' },
      { date: '2026-07-31', amount: '200.20', category: 'Restaurants', description: 'a_b' },
      { date: '2026-07-31', amount: '30', category: 'Restaurants', type: 'refund' },
      { date: '2026-07-10', amount: '9000', category: 'Salary', type: 'income' },
      { date: '2026-07-11', amount: '999', currency: 'USD', description: 'axb 1000' },
      { date: '2026-08-01', amount: '375', type: 'transfer', to_account: 'dollars', to_amount: '100' },
    );
  });

  test('totals cover all matches, by type and currency, and spending is net of refunds', async () => {
    expect(await list(user, { period: '2026-07', limit: 1 })).toMatchObject({
      transactions: [{ date: '2026-07-31', type: 'refund', category: 'Restaurants', amount: '30.00', currency: 'SAR' }],
      total_count: 5,
      truncated: true,
      sum_amount: null,
      totals: [
        { type: 'expense', currency: 'SAR', count: 2, amount: '300.30' },
        { type: 'income', currency: 'SAR', count: 1, amount: '9000.00' },
        { type: 'refund', currency: 'SAR', count: 1, amount: '30.00' },
        { type: 'expense', currency: 'USD', count: 1, amount: '999.00' },
      ],
      spending: [
        { currency: 'SAR', amount: '270.30' },
        { currency: 'USD', amount: '999.00' },
      ],
    });
  });

  test('asking for expenses alone still gives spending net of their refunds', async () => {
    const filter = { type: 'expense', category: 'مطاعم', date_from: '2026-07-01', date_to: '2026-07-31' };
    expect(await list(user, filter)).toMatchObject({
      total_count: 2,
      sum_amount: '300.30',
      spending: [{ amount: '270.30' }],
      truncated: false,
    });
  });

  test.each([
    [{ category: ['RESTAURANTS', 'حقوق'], period: '2026-07' }, ['30.00', '200.20', '9000.00', '100.10']],
    [{ category: 'Uncategorised' }, ['999.00']],
    [{ account: 'Dollars' }, ['375.00', '999.00']],
    [{ type: 'expense', sort: 'amount_desc' }, ['200.20', '100.10', '5.00']],
    [{ sort: 'amount_asc', currency: 'usd' }, ['999.00']],
    [{ min_amount: '١٠٠', max_amount: 375, sort: 'date_asc' }, ['100.10', '200.20', '375.00']],
    [{ sort: 'date_asc', limit: '2', offset: '5' }, ['30.00', '375.00']],
    [{ offset: 99 }, []],
    [{ search: 'CAFE' }, ['100.10']],
    [{ search: 'کتاب فروشی café' }, ['100.10']],
    [{ search: '100%' }, ['100.10']],
    [{ search: 'a_b' }, ['200.20']],
    [{ search: "\\'; --" }, []],
    [{ period: '1405-05', calendar: 'jalali', type: null }, ['375.00', '30.00', '200.20']],
  ])('%j', async (filter, amounts) => {
    expect((await list(user, filter)).transactions.map((row) => row.amount)).toEqual(amounts);
  });

  test('says when it looked at one currency only', async () => {
    expect(await user.tool('ListTransactions', { sort: 'amount_desc' })).toMatchObject({
      summary: expect.stringContaining('SAR only'),
      data: { currency: 'SAR' },
    });
  });

  test.each([
    [{ merchant: 'x' }, 'merchant'],
    [{ category: 'Yachts' }, 'category'],
    [{ period: 'July' }, 'period'],
    [{ limit: 101 }, 'limit'],
    [{ date_from: '2026-08-01', date_to: '2026-07-01' }, 'date_to'],
    [{ min_amount: '9', max_amount: '1' }, 'max_amount'],
  ])('refuses %j rather than drop a filter', async (filter, field) => {
    expect(await user.tool('ListTransactions', filter)).toMatchObject({ ok: false, code: 'INVALID_ARGUMENTS', field });
  });
});

describe('creating', () => {
  let user: TestUser;
  beforeAll(async () => {
    user = await newUser({ locale: 'ar' });
    await user.tool('SaveAccount', { name: 'Cash' });
    await user.tool('SaveAccount', { name: 'Kuwait', currency: 'KWD' });
  });

  test.each([
    [{ date: 'today' }, 'date'],
    [{ date: '2026-02-30' }, 'date'],
    [{ date: '1405-04-24' }, 'date'],
    [{ amount: undefined }, 'amount'],
    [{ amount: '1.005' }, 'amount'],
    [{ amount: 0.1 + 0.2 }, 'amount'],
    [{ amount: '0' }, 'amount'],
    [{ amount: '-5' }, 'amount'],
    [{ currency: 'USD' }, 'currency'],
    [{ currency: 'KWD', account: 'Cash' }, 'currency'],
    [{ category: 'Yachts' }, 'category'],
    [{ category: 'Salary' }, 'category'],
    [{ description: 'x'.repeat(501) }, 'description'],
    [{ user_id: 'someone' }, 'user_id'],
    [{ to_account: 'Cash' }, 'to_account'],
    [{ type: 'transfer', category: null }, 'to_account'],
    [{ type: 'transfer', category: null, account: 'Cash', to_account: 'cash' }, 'to_account'],
    [{ type: 'transfer', category: null, to_account: 'Kuwait' }, 'to_amount'],
    [{ type: 'transfer', category: null, to_account: 'Cash', to_amount: '17' }, 'to_amount'],
    [
      {
        split: [
          { amount: '10', category: 'Coffee' },
          { amount: '7', category: 'Gifts' },
        ],
      },
      'split',
    ],
  ])('refuses %j in the user’s language and writes nothing', async (fault, field) => {
    const result = await user.tool('CreateTransactions', { transactions: [coffee, { ...coffee, ...fault }] });
    const arabic = expect.stringMatching(/\p{Script=Arabic}/u);
    expect(result).toMatchObject({
      ok: false,
      code: 'INVALID_ARGUMENTS',
      field: `transactions.1.${field}`,
      message: arabic,
      hint: arabic,
      retryable: false,
    });
    expect((await list(user)).total_count).toBe(0);
  });

  test('hints give today’s date, the valid categories and the expected arguments', async () => {
    const refuse = (fault) => user.tool('CreateTransactions', { transactions: [{ ...coffee, ...fault }] });
    expect((await refuse({ date: 'أمس' })).hint).toContain(todayIn('Asia/Riyadh'));
    expect((await refuse({ category: 'Yachts' })).hint).toContain('مطاعم');
    expect((await refuse({ type: undefined })).expected_args.transactions[0]).toMatchObject({
      date: 'YYYY-MM-DD',
      'currency?': 'string',
    });
  });

  test('takes 50 items and not 51 or none', async () => {
    const other = await newUser();
    const add = (length) => other.tool('CreateTransactions', { transactions: Array(length).fill(coffee) });
    expect([(await add(51)).ok, (await add(0)).ok, (await add(50)).data.created_ids.length]).toEqual([
      false,
      false,
      50,
    ]);
  });

  test('mends lossless slips, and words the count with the right plural', async () => {
    const other = await newUser({ locale: 'ar' });
    const transactions = JSON.stringify([
      { ...coffee, amount: 18.5, type: 'Expense' },
      { ...coffee, amount: '٥٠', date: '٢٠٢٦-٠٧-١٥', category: 'القهوه' },
    ]);
    const result = await other.tool('CreateTransactions', JSON.stringify(JSON.stringify({ transactions })));
    expect(result.summary).toContain('معاملتين');
    expect(result.data.transactions).toMatchObject([
      { amount: '18.50' },
      { amount: '50.00', date: '2026-07-15', category: 'قهوة' },
    ]);
    expect((await list(other, { sort: 'date_asc' })).transactions).toEqual(result.data.transactions);
  });

  test('converts rial to toman exactly, takes Jalali dates, and adds up the largest amounts', async () => {
    const other = await newUser({ locale: 'fa', currency: 'IRT' });
    const row = { date: '1403-12-30', type: 'expense' };
    const { data } = await other.tool('CreateTransactions', {
      calendar: 'jalali',
      transactions: [{ ...row, amount: '350005', currency: 'IRR' }],
    });
    expect(data.transactions).toMatchObject([
      { date: '2025-03-20', calendar_date: '1403-12-30', amount: '35000.5', currency: 'IRT' },
    ]);

    const kuwaiti = await newUser({ currency: 'KWD' });
    await kuwaiti.add(...Array(20).fill({ amount: '999999999999999.999' }));
    expect((await list(kuwaiti)).sum_amount).toBe('19999999999999999.980');
  });

  test('a split is ordinary rows that share an id', async () => {
    const other = await newUser();
    const split = [
      { amount: '12', category: 'Groceries' },
      { amount: '6', category: 'Health' },
    ];
    const {
      transactions: [one, two],
    } = await other.add({ amount: '18', description: 'Market', split });
    expect([one, two]).toMatchObject([
      { amount: '12.00', description: 'Market' },
      { amount: '6.00', category: 'Health', split_id: one.split_id },
    ]);
    const { data } = await other.tool('UpdateTransactions', {
      updates: [
        {
          id: two.id,
          split: [
            { amount: '1', category: 'Health' },
            { amount: '5', category: 'Gifts' },
          ],
        },
      ],
    });
    expect(data.updated).toMatchObject([
      { id: two.id, amount: '1.00' },
      { amount: '5.00', split_id: one.split_id },
    ]);
    expect((await list(other)).sum_amount).toBe('18.00');
  });
});

describe('changing and deleting', () => {
  test('unsent and null fields stay, and "" clears', async () => {
    const user = await newUser();
    const {
      transactions: [row],
    } = await user.add({ ...coffee, description: 'Latte' });
    const update = async (fields) =>
      (await user.tool('UpdateTransactions', { updates: [{ id: row.id, ...fields }] })).data.updated[0];
    expect(await update({ category: 'Transport', amount: null, description: null })).toEqual({
      ...row,
      category: 'Transport',
    });
    expect(await update({ category: '', description: '' })).toEqual({ ...row, category: null, description: '' });
    expect((await list(user, { search: 'latte' })).total_count).toBe(0);
  });

  test('a row never keeps its number when its currency changes', async () => {
    const user = await newUser({ currency: 'IRT' });
    await user.tool('SaveAccount', { name: 'Dollars', currency: 'USD' });
    const {
      created_ids: [id],
    } = await user.add({ amount: '50' });
    const update = (fields) => user.tool('UpdateTransactions', { updates: [{ id, ...fields }] });
    expect(await update({ account: 'Dollars' })).toMatchObject({ ok: false, field: 'updates.0.amount' });
    expect(await update({ currency: 'IRR' })).toMatchObject({ ok: false, field: 'updates.0.amount' });
    expect((await update({ account: 'Dollars', amount: '2' })).data.updated).toMatchObject([
      { amount: '2.00', currency: 'USD' },
    ]);
  });

  test('one bad update leaves the others unwritten', async () => {
    const user = await newUser();
    const {
      created_ids: [one, two],
    } = await user.add(coffee, coffee);
    const result = await user.tool('UpdateTransactions', {
      updates: [
        { id: one, amount: '1' },
        { id: two, date: 'yesterday' },
      ],
    });
    expect(result.ok).toBe(false);
    expect((await list(user)).sum_amount).toBe('36.00');
  });

  test('counts each deleted row once, and names the ids it did not find', async () => {
    const user = await newUser();
    const {
      created_ids: [one, two],
    } = await user.add(coffee, coffee);
    expect(await user.tool('DeleteTransactions', { ids: [one, one, 2 ** 40] })).toMatchObject({
      ok: true,
      summary: 'Deleted 1 transaction · 1 not found',
      data: { deleted_count: 1, deleted_ids: [one], not_found: [2 ** 40] },
    });
    expect(await user.tool('DeleteTransactions', { ids: [one] })).toMatchObject({
      ok: false,
      code: 'NOT_FOUND',
      data: { not_found: [one] },
    });
    expect(await user.tool('DeleteTransactions', {})).toMatchObject({ ok: false, code: 'INVALID_ARGUMENTS' });
    expect((await list(user)).transactions).toMatchObject([{ id: two }]);
  });
});
