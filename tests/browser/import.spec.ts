import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { sql } from 'kysely';
import { database } from '@/db/database';
import { visit } from '@/tests/support/page-problems';
import { secondUser } from '@/tests/support/second-user';
import { expect, test } from '@/tests/support/test';

const choose = (page, label: string, text: string) =>
  page.getByLabel(label).setInputFiles({ name: 'file.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
const amounts = async (user) =>
  (await (await user.fetch('/api/v1/transactions?sort=date_asc')).json()).transactions.map(
    (row) => `${row.date} ${row.type} ${row.amount}`,
  );

test('correct the columns, answer, match, import, undo, and find the layout remembered', async ({ page, pageUser }) => {
  await pageUser.fetch('/api/v1/transactions', {
    json: { date: '2025-03-01', type: 'expense', amount: '5', description: 'By hand' },
  });
  const file =
    'Siku,Maelezo,Toa,Weka\n02/03/2025,Duka,5.00,\n03/03/2025,<img src=x onerror=alert(1)>,,20.00\n04/03/2025,Note,,\n';
  await page.goto('/import');
  await choose(page, 'Statement file', '%PDF-1.7');
  await expect(page.getByText('This is a PDF')).toBeVisible();

  await choose(page, 'Statement file', file);
  await page.getByLabel('Toa').selectOption('Money out');
  await page.getByLabel('Weka').selectOption('Money in');
  await expect(page.getByRole('button', { name: /year/i })).toHaveText([/2 Mar 2025/, /3 Feb 2025/]);
  await page.getByRole('button', { name: 'Day, month, year' }).click();
  await expect(page.getByRole('list', { name: 'New' })).toContainText('<img src=x onerror=alert(1)>');
  await expect(page.getByRole('list', { name: 'Skipped' })).toContainText('No amount');
  await expect(page.getByRole('definition').first()).toContainText('+15.00');
  const warning = page.getByRole('link', { name: '1 row looks like a transaction that you already have' });
  await expect(warning).toBeInViewport();
  await page.getByRole('checkbox', { name: /Duka.*By hand/ }).check();
  await expect(warning).toHaveCount(0);
  await page.getByRole('button', { name: 'Import 1 transaction' }).click();
  await expect(page.getByText('Imported 1 transaction')).toBeVisible();
  expect(await amounts(pageUser)).toEqual(['2025-03-01 expense 5.00', '2025-03-03 income 20.00']);

  await page.getByRole('button', { name: 'Undo' }).click();
  await choose(page, 'Statement file', file);
  await expect(page.getByRole('button', { name: 'Import 2 transactions' })).toBeVisible();
  expect(await amounts(pageUser)).toEqual(['2025-03-01 expense 5.00']);
});

test('a garbled file is put right by choosing its encoding', async ({ page, pageUser }) => {
  const buffer = iconv.encode('Date,Description,Amount\n2025-03-14,Opłata Żabka,-5.00\n', 'windows-1250');
  await page.goto('/import');
  await page.getByLabel('Statement file').setInputFiles({ name: 'file.csv', mimeType: 'text/csv', buffer });
  await page.getByText('Columns and formats').click();
  await page.getByLabel('Text encoding').selectOption('windows-1250');
  await expect(page.getByRole('list', { name: 'New' })).toContainText('Opłata Żabka');
  await page.getByRole('button', { name: 'Import 1 transaction' }).click();
  await expect(page.getByText('Imported 1 transaction')).toBeVisible();
  const { transactions } = await (await pageUser.fetch('/api/v1/transactions')).json();
  expect(transactions).toMatchObject([{ description: 'Opłata Żabka' }]);
});

test(secondUser('data/deleteMyAccount'), async ({ page, pageUser, newUser }) => {
  const backup = readFileSync('tests/fixtures/backup-version-1.json', 'utf8').replace('"locale":"fa"', '"locale":"en"');
  const other = await newUser();
  await other.fetch('/api/v1/backup', { method: 'POST', body: backup });

  await visit(page, '/settings/data');
  await choose(page, 'Backup file', backup.slice(0, 500));
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(page.getByText('not a whole Daftar backup')).toBeVisible();
  await choose(page, 'Backup file', backup);
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(page.getByText('Yours has data')).toBeVisible();
  expect(await amounts(pageUser)).toEqual(await amounts(other));

  await page.getByRole('button', { name: 'Delete my account' }).click();
  await page.getByLabel('Your password').fill('not my password');
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByLabel('Your password')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Your password').fill(pageUser.password);
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page).toHaveURL(/sign-in/);

  const db = await database();
  const { rows: tables } = await sql`select table_name from information_schema.columns
    where table_schema = current_schema() and column_name = 'user_id'`.execute(db);
  expect(tables.length).toBeGreaterThan(10);
  for (const { table_name } of tables) {
    expect(
      (await sql`select from ${sql.table(table_name)} where user_id = ${pageUser.id}`.execute(db)).rows,
      table_name,
    ).toEqual([]);
  }
  expect(await amounts(other)).toHaveLength(6);
});
