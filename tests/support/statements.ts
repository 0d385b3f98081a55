import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { toDecimal, toMinor } from '@/lib/money/decimal';
import { choosePart, openFile } from '@/lib/statements/open-file';
import type { ReadOptions } from '@/lib/statements/read-options';
import { readStatement } from '@/lib/statements/read-statement';
import type { Statement } from '@/lib/statements/statement';

export const FIXTURES = join(import.meta.dirname, '../fixtures/statements');

export interface Sample {
  file: string;
  accountCurrency?: string;
  checks?: { afterImporting?: string; newCount?: number; searchHits?: [string, number][] };
  expected: {
    net: string;
    currency: string | null;
    dateOrder: string;
    dateOrderAmbiguous: boolean;
    rows: [string, string][];
    textIncludes: string[];
  };
}

export const fixture = (name: string, folder = FIXTURES): Buffer => readFileSync(join(folder, name));
export const samplesIn = (folder: string): Sample[] => JSON.parse(fixture('manifest.json', folder).toString());

export async function read(file: string | Buffer, currency = 'USD', options: ReadOptions = {}): Promise<Statement> {
  const part = choosePart(await openFile(Buffer.from(file), options.encoding), options.part);
  return readStatement(part, { currency, today: '2026-01-15' }, options);
}

/** Each row as `date amount`. */
export async function figures(file: string | Buffer, currency = 'USD', options: ReadOptions = {}): Promise<string[]> {
  return (await read(file, currency, options)).rows.map(({ date, amount }) => `${date} ${toDecimal(amount, currency)}`);
}

export async function expectManifestAnswer({ file, accountCurrency, expected }: Sample, folder: string): Promise<void> {
  const bytes = fixture(file, folder);
  const currency = accountCurrency ?? expected.currency ?? 'USD';
  if (expected.dateOrderAmbiguous) await expect(read(bytes, currency)).rejects.toMatchObject({ problem: 'dateOrder' });
  const options = expected.dateOrderAmbiguous ? ({ date_order: expected.dateOrder } as ReadOptions) : {};
  const statement = await read(bytes, currency, options);
  expect(statement.rows.map(({ date, amount }) => [date, amount])).toEqual(
    expected.rows.map(([date, amount]) => [date, toMinor(amount, currency)]),
  );
  for (const text of expected.textIncludes)
    expect(statement.rows.map((row) => row.description).join('\n')).toContain(text);
  if (expected.currency) await expect(read(bytes, 'NZD', options)).rejects.toMatchObject({ problem: 'otherCurrency' });
}
