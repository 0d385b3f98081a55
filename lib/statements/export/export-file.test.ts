import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { undoChange } from '@/lib/ledger/changes/undo-change';
import { listTransactions } from '@/lib/ledger/transactions/list-transactions';
import { useDatabase } from '@/tests/support/database';
import { userWithEverything } from '@/tests/support/full-ledger';
import { bytesOf, importer, withoutIds } from '@/tests/support/importing';
import { exportFile } from './export-file';

useDatabase();

let owner: Awaited<ReturnType<typeof userWithEverything>>;
beforeAll(async () => {
  owner = await userWithEverything();
});

const exported = async (query = {}) => bytesOf(await exportFile(owner.id, query));
const records = async (query = {}) =>
  Papa.parse((await exported(query)).toString(), { header: true, skipEmptyLines: true }).data;

describe.each(['csv', 'xlsx'])('%s', (format) => {
  test('imports into another ledger unchanged, accounts and categories included, with one Undo', async () => {
    const [file, other] = [await exported({ format }), await importer()];
    expect((await other.preview(file)).reading.newAccounts.sort()).toEqual(['=Dinars', 'Rials', 'بانک ملت']);
    const { change_id } = await other.import(file);
    expect(withoutIds(await other.rows())).toEqual(withoutIds(await owner.rows()));
    expect((await other.import(file)).imported).toBe(0);
    await other.write(undoChange, { change_id });
    expect((await other.preview(file)).reading.newAccounts).toHaveLength(3);
  });

  test('adds nothing to the ledger that it came from', async () => {
    expect(await owner.import(await exported({ format }))).toMatchObject({
      imported: 0,
      duplicates: (await owner.rows()).length,
    });
  });
});

test('CSV starts with a byte order mark, and only amounts start like a formula', async () => {
  expect((await exported()).subarray(0, 3).toString('hex')).toBe('efbbbf');
  const rows = await records();
  for (const { amount, to_amount: _arrived, ...texts } of rows) {
    expect(amount).toMatch(/^-?\d+(\.\d+)?$/);
    expect(Object.values(texts).filter((text) => /^[=+\-@]/.test(text))).toEqual([]);
  }
  expect(rows).toContainEqual(expect.objectContaining({ description: "'=2+3", amount: '-4.00' }));
});

test('XLSX has real dates and numbers, and text as it was written', async () => {
  const [, row] = await readSheet(await exported({ format: 'xlsx', search: '2+3' }));
  expect(row.slice(0, 7)).toEqual([new Date('2026-07-15'), 'expense', -4, 'SAR', 'Main account', null, '=2+3']);
});

test.each([
  { category: ['Pets', 'Salary'] },
  { account: '=Dinars' },
  { min_amount: '12', sort: 'amount_desc' },
  { period: '2020' },
])('%j gives the list’s rows in its order', async (filters) => {
  const { transactions } = await owner.read(listTransactions, { sort: 'date_asc', ...filters });
  const signless = ({ date, amount }) => [date, amount.replace('-', '')];
  expect((await records(filters)).map(signless)).toEqual(transactions.map(signless));
});

test('an export with a sum, a note and spaces added in a spreadsheet gives the same rows', async () => {
  const [header, other] = [await exported({ period: '2020' }), await importer()];
  const edited = `${header},,$\r\n2026-07-15, expense, -5.00, SAR, Main account, , '=Tea , , , , \r\nTotal,,-5.00\r\n`;
  expect(await other.import(edited)).toMatchObject({ imported: 1, skipped_rows: [{ line: 4, reason: 'summary' }] });
  expect(await other.rows()).toMatchObject([{ amount: '5.00', description: '=Tea' }]);
});

test.each([
  ['2026-07-15,,-5.00,SAR,Main account,,,,,,', 'not a type'],
  ['2026-07-15,expense,5.00,SAR,Main account,,,,,,', 'sign'],
  ['2026-07-15,transfer,-5.00,SAR,Main account,,,Main account,5.00,SAR,', 'another account'],
  ['2026-07-15,transfer,-5.00,SAR,Main account,,,Euros,,EUR,', 'another account'],
  ['2026-07-15,expense,-5.00,USD,Main account,,,,,,', 'USD'],
  ['2026-07-15,gift,5.00,SAR,Main account,,,,,,', 'gift'],
])('an edited export with %s is refused', async (line, cause) => {
  const header = await exported({ period: '2020' });
  await expect(owner.import(`${header}${line}\r\n`)).rejects.toMatchObject({
    code: 'UNREADABLE_FILE',
    message: expect.stringContaining(cause),
  });
});
