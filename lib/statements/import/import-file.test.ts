import { describe, expect, test } from 'vitest';
import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { undoChange } from '@/lib/ledger/changes/undo-change';
import { saveRule } from '@/lib/ledger/rules/save-rule';
import { deleteTransactions } from '@/lib/ledger/transactions/delete-transactions';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { updateTransactions } from '@/lib/ledger/transactions/update-transactions';
import { useDatabase } from '@/tests/support/database';
import { csv, importer } from '@/tests/support/importing';
import { ofxFile, ofxStatement } from '@/tests/support/statement-files';
import { FIXTURES, fixture, samplesIn } from '@/tests/support/statements';
import { importFile } from './import-file';

useDatabase();

const twins = fixture('same-day-twins.csv');
const keysOf = (preview) => preview.reading.offers.map(({ key }) => key);

test.each(samplesIn(FIXTURES))(
  '$file reaches the ledger as its manifest says',
  async ({ file, accountCurrency, checks, expected }) => {
    const user = await importer({ currency: accountCurrency });
    const input = expected.dateOrderAmbiguous ? { date_order: expected.dateOrder } : {};
    if (checks?.afterImporting) await user.import(fixture(checks.afterImporting));
    expect((await user.preview(fixture(file), input)).reading.count).toBe(checks?.newCount ?? expected.rows.length);
    expect((await user.import(fixture(file), input)).imported).toBe(checks?.newCount ?? expected.rows.length);
    const stored = (await user.rows()).map(({ date, type, amount }) => [
      date,
      type === 'expense' ? `-${amount}` : amount,
    ]);
    expect(stored.slice(-expected.rows.length)).toEqual(expected.rows);
    for (const [search, hits] of checks?.searchHits ?? [])
      expect((await user.read(listTransactions, { search })).total_count).toBe(hits);
    expect(await user.import(fixture(file), input)).toMatchObject({
      imported: 0,
      duplicates: expected.rows.length,
      change_id: null,
    });
  },
);

describe('duplicates', () => {
  test('a later statement brings the third of three equal purchases, and no more', async () => {
    const user = await importer();
    await user.import(twins);
    expect(await user.import(csv(...Array(3).fill('2025-03-10,METRO  gate 4,-4.00')))).toMatchObject({
      imported: 1,
      duplicates: 2,
    });
  });

  test('one Undo takes an import back, and it can then be made again', async () => {
    const user = await importer();
    const { change_id } = await user.import(twins);
    const undo = await user.write(undoChange, { change_id });
    expect(await user.rows()).toEqual([]);
    expect((await user.preview(twins)).reading.count).toBe(3);
    await user.write(undoChange, { change_id: undo.change_id });
    expect((await user.preview(twins)).reading.count).toBe(0);
    await user.write(undoChange, { change_id });
    expect((await user.import(twins)).imported).toBe(3);
  });

  test('a row that was deleted or edited by hand does not come back', async () => {
    const user = await importer();
    await user.import(twins);
    const [first, , bakery] = await user.rows();
    await user.write(deleteTransactions, { ids: [first.id] });
    await user.write(updateTransactions, {
      updates: [{ id: bakery.id, description: 'Bread', amount: '13', date: '2025-01-01' }],
    });
    expect(await user.import(twins)).toMatchObject({ imported: 0, duplicates: 3 });
  });

  test('the same rows are new in another account and for another user', async () => {
    const [user, other] = [await importer(), await importer()];
    await user.write(saveAccount, { name: 'Card' });
    await user.import(twins);
    expect((await user.import(twins, { account: 'card' })).imported).toBe(3);
    expect((await other.import(twins)).imported).toBe(3);
  });

  test('imports at once each add only what the others have not', async () => {
    const user = await importer();
    await user.write(saveAccount, { name: 'Card' });
    const results = await Promise.all([
      user.import(twins),
      user.import(twins),
      user.import(twins, { account: 'Card' }),
    ]);
    expect(results.map(({ imported }) => imported).sort()).toEqual([0, 3, 3]);
    expect(results.map(({ duplicates }) => duplicates).sort()).toEqual([0, 0, 3]);
  });

  test('a download with one more column, in another order, is the same statement', async () => {
    const user = await importer();
    await user.import(csv('2025-03-10,Cafe,-4.00'));
    expect((await user.import('Memo,Amount,Description,Date\nlatte,-4.00,Cafe,2025-03-10\n')).imported).toBe(0);
    expect(await user.import(csv('2025-03-10,Kiosk,-4.00'))).toMatchObject({ imported: 1, look_alikes: 1 });
  });

  test('a bank’s id finds a reworded row and tells twins apart, unless the bank makes new ids each time', async () => {
    const user = await importer({ currency: 'USD' });
    const row = (id, day = 10, text = 'Cafe') => ({ id, date: `2025-03-${day}`, amount: '-4.00', text });
    const imported = async (...rows) => (await user.import(ofxFile(ofxStatement(rows)))).imported;
    expect(await imported(row('A1'), row('A2', 11))).toBe(2);
    expect(await imported(row('A1', 10, 'CAFE LTD 123'))).toBe(0);
    expect(await imported(row('A3', 11), row('A4', 12))).toBe(2);
    expect(await imported(row('B1'), row('B2', 11), row('B3', 11), row('B4', 12))).toBe(0);
  });
});

describe('offers', () => {
  const file = csv('2025-03-12,STARBUCKS 0113,-18.00', '2025-03-12,Kiosk,-3.00');

  test('a row like one entered by hand is merged only when the user says so', async () => {
    const user = await importer();
    await user.add({ date: '2025-03-10', amount: '18', description: 'coffee' });
    const preview = await user.preview(file);
    expect(preview.reading.offers).toMatchObject([
      { kind: 'match', row: { line: 2 }, other: { description: 'coffee' } },
    ]);
    const unasked = await user.import(file);
    expect(unasked).toMatchObject({ imported: 2, look_alikes: 1 });
    await user.write(undoChange, { change_id: unasked.change_id });

    const matched = await user.import(file, {}, keysOf(preview));
    expect(matched).toMatchObject({ imported: 1, matched: 1, look_alikes: 0 });
    expect((await user.rows()).map((row) => row.description)).toEqual(['coffee', 'Kiosk']);
    expect((await user.import(file)).imported).toBe(0);
    await user.write(undoChange, { change_id: matched.change_id });
    expect(keysOf(await user.preview(file))).toEqual(keysOf(preview));
  });

  test('a split purchase is matched by its whole amount', async () => {
    const user = await importer();
    await user.add({
      date: '2025-03-12',
      amount: '18',
      split: [
        { amount: '8', category: 'Coffee' },
        { amount: '10', category: 'Other' },
      ],
    });
    expect((await user.preview(file)).reading.offers).toMatchObject([{ kind: 'match', row: { amount: '-18.00' } }]);
  });

  test('an offer that no longer holds stops the import', async () => {
    const user = await importer();
    const { created_ids } = await user.add({ date: '2025-03-12', amount: '18' });
    const keys = keysOf(await user.preview(file));
    await user.write(deleteTransactions, { ids: created_ids });
    await expect(user.import(file, {}, keys)).rejects.toMatchObject({ code: 'CONFLICT' });
    expect(await user.rows()).toEqual([]);
  });

  test('a card payment in two statements becomes one transfer, until that import is undone', async () => {
    const user = await importer();
    await user.write(saveAccount, { name: 'Card' });
    const [bank, card] = [csv('2025-03-10,Card payment,-900.00'), csv('2025-03-12,Received,900.00')];
    await user.import(bank);
    const { change_id } = await user.import(
      card,
      { account: 'Card' },
      keysOf(await user.preview(card, { account: 'Card' })),
    );
    expect(await user.rows()).toMatchObject([
      { type: 'transfer', account: 'Main account', to_account: 'Card', to_amount: '900.00' },
    ]);
    expect((await user.import(bank)).imported + (await user.import(card, { account: 'Card' })).imported).toBe(0);
    await user.write(undoChange, { change_id });
    expect(await user.rows()).toMatchObject([{ type: 'expense' }]);
    expect((await user.import(card, { account: 'Card' })).imported).toBe(1);
  });

  test('a refund takes its purchase’s category, and wages are not offered', async () => {
    const user = await importer();
    await user.add({ date: '2025-02-20', amount: '200', description: 'POS Noon 4411', category: 'Shopping' });
    const moneyIn = csv('2025-03-12,Refund NOON 9921,80.00', '2025-03-27,Wages,9000.00');
    await user.import(moneyIn, {}, keysOf(await user.preview(moneyIn)));
    expect((await user.rows()).slice(1)).toMatchObject([
      { type: 'refund', category: 'Shopping' },
      { type: 'income', category: null },
    ]);
  });
});

test('rules categorise rows, before the bank’s own category', async () => {
  const user = await importer();
  await user.write(saveRule, { text: 'careem', category: 'Transport' });
  await user.import(
    'Date,Payee,Category,Amount\n2025-03-10,CAREEM*RIDE,Travel,-20\n2025-03-11,Panda,groceries,-30\n2025-03-12,X,Misc,-1\n',
  );
  expect((await user.rows()).map((row) => row.category)).toEqual(['Transport', 'Groceries', null]);
});

test('corrected columns are remembered for the layout, and a date order for the account', async () => {
  const user = await importer();
  await user.write(saveAccount, { name: 'Card' });
  const file = (day) => `Siku,Maelezo,Toa,Weka\n0${day}/03/2025,Duka,5.00,\n0${day}/04/2025,Kazi,,20.00\n`;
  expect(await user.preview(file(1))).toMatchObject({
    problem: { message: expect.stringContaining('amount') },
    columns: { length: 4 },
  });
  await user.import(file(1), { columns: ['date', 'description', 'debit', 'credit'], date_order: 'dmy' }, []);
  expect((await user.preview(file(2))).reading.rows).toMatchObject([
    { date: '2025-03-02', amount: '-5.00' },
    { amount: '20.00' },
  ]);
  expect((await user.preview(file(2), { account: 'Card' })).problem.question).toBe('date_order');
  expect((await (await importer()).preview(file(2))).reading).toBeUndefined();
});

test('a bank’s rial statement goes into a toman account', async () => {
  const user = await importer({ currency: 'IRT' });
  expect((await user.preview(fixture('ir-mellat-style.csv'))).reading).toMatchObject({
    convertedFrom: 'IRR',
    balance: 'holds',
  });
  await user.import(fixture('ir-mellat-style.csv'));
  expect((await user.rows()).map((row) => row.amount)).toEqual(['485000', '38500000', '260000000', '7500']);
});

test('a bad last row, or a fault after the first batch, imports nothing', async () => {
  const user = await importer({ locale: 'ar' });
  const rows = Array.from({ length: 5001 }, (_, row) => `2025-03-10,Shop ${row},-1.00`);
  await expect(user.import(csv(...rows.slice(0, 5), '2025-03-11,Shop,abc'))).rejects.toMatchObject({
    code: 'UNREADABLE_FILE',
    message: 'الصف 7: «abc» ليس مبلغًا.',
  });
  const onProgress = (share) => expect(share).toBe(0);
  await expect(importFile(user.profile, Buffer.from(csv(...rows)), {}, { accepted: [], onProgress })).rejects.toThrow(
    'to be +0',
  );
  expect(await user.rows()).toEqual([]);
  expect((await user.import(csv(...rows.slice(0, 5)))).imported).toBe(5);
});
