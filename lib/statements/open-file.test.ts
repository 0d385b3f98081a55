import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { addDays } from '@/lib/calendar/iso-date';
import { toDecimal } from '@/lib/money/decimal';
import * as files from '@/tests/support/statement-files';
import { figures, fixture, read } from '@/tests/support/statements';
import { MAX_FILE_BYTES, MAX_ROWS } from './limits';
import { Unreadable } from './unreadable';

const SEEDED = { seed: 6, numRuns: 40 };
const shop = { date: '2025-03-14', amount: '-5.00', text: 'Shop' };

const anyRows = fc.array(
  fc.record({
    date: fc.nat(4000).map((days) => addDays('2014-01-01', days)),
    amount: fc.bigInt(-(10n ** 12n), -1n).map((minor) => toDecimal(minor, 'USD')),
    text: fc.constantFrom('Café Zoë, Zürich', 'A&B <Ltd>', 'مخبز الحي', 'say "hi"; ok', '0012', '=1+1'),
  }),
  { minLength: 3, maxLength: 8 },
);

const WRITERS: [string, (rows: files.PlainRow[]) => string | Promise<Buffer>][] = [
  ['CSV', files.csvFile],
  ['QIF', files.qifFile],
  ['HTML', files.htmlFile],
  ['OFX', (rows) => files.ofxFile(files.ofxStatement(rows))],
  ['CAMT', (rows) => files.camtFile(rows.map((row) => files.camtEntry(row)))],
  ['XLSX', files.xlsxFile],
];

/** The rows, or null for a clear refusal. Any other error fails the test. */
const outcome = (bytes: Buffer) =>
  figures(bytes).catch((error) => (error instanceof Unreadable ? null : Promise.reject(error)));

describe.each(WRITERS)('%s', (format, write) => {
  const bytesOf = async (rows: files.PlainRow[]) => Buffer.from(await write(rows));
  const written = (rows: files.PlainRow[]) => rows.map(({ date, amount }) => `${date} ${amount}`);

  test('gives back the rows that were written', () =>
    fc.assert(
      fc.asyncProperty(anyRows, async (rows) => {
        const statement = await read(await bytesOf(rows));
        expect(
          statement.rows.map(({ date, amount, description }) => ({
            date,
            amount: toDecimal(amount, 'USD'),
            text: description,
          })),
        ).toEqual(rows);
      }),
      SEEDED,
    ));

  test('cut off anywhere, is refused unless the cut leaves no trace', () =>
    fc.assert(
      fc.asyncProperty(anyRows, fc.nat(), async (rows, at) => {
        const bytes = await bytesOf(rows);
        const cut = bytes.subarray(0, at % bytes.length);
        const found = await outcome(cut);
        if (!found) return;
        // Line formats have no end mark: a cut between records is a shorter statement, and so is one in the first two.
        if (format === 'CSV' && found.length < 3) return;
        const betweenRecords = (format === 'CSV' || format === 'QIF') && /(\.\d\d|\^)\n?$/.test(cut.toString());
        expect(found).toEqual(written(betweenRecords ? rows.slice(0, found.length) : rows));
      }),
      { ...SEEDED, numRuns: 120 },
    ));

  test('with damaged bytes, gives rows or a clear refusal', () =>
    fc.assert(
      fc.asyncProperty(
        anyRows,
        fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 }),
        async (rows, faults) => {
          const bytes = await bytesOf(rows);
          for (const [at, byte] of faults) bytes[at % bytes.length] = byte;
          const found = await outcome(bytes);
          // Only a workbook has checksums, so only there can every change be noticed.
          if (found && format === 'XLSX') expect(found).toEqual(written(rows));
          else expect(found?.length ?? 0).toBeLessThanOrEqual(rows.length);
        },
      ),
      SEEDED,
    ));
});

test('random bytes are refused', () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 2000, size: 'max' }), async (bytes) => {
      expect(await outcome(Buffer.from(bytes))).toBeNull();
    }),
    SEEDED,
  ));

test.each([
  ['pdf', Buffer.from('%PDF-1.7\n')],
  ['xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['xls', Buffer.from('<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Table>')],
  ['image', Buffer.from('89504e470d0a1a0a', 'hex')],
  ['archive', Buffer.from(zipSync({ 'march.csv': strToU8(files.csvFile([shop])) }))],
  ['spreadsheet', Buffer.from(zipSync({ 'content.xml': strToU8('<a/>') }))],
  ['mt940', Buffer.from(':20:STARTUMS\n:25:1234/5678\n:28C:0\n')],
  ['json', Buffer.from('[{"date": "2025-03-14", "amount": 5}]')],
  ['xml', Buffer.from('<?xml version="1.0"?><rows/>')],
])('a file that is %s is named', async (format, bytes) => {
  await expect(read(bytes)).rejects.toMatchObject({ problem: 'foreignFormat', values: { format } });
});

describe('limits and faults', () => {
  const workbook = (change: (sheet: string) => string): Buffer => {
    const entries = unzipSync(fixture('sa-alrajhi-style.xlsx'));
    const name = 'xl/worksheets/sheet1.xml';
    return Buffer.from(
      zipSync({
        [name]: strToU8(change(Buffer.from(entries[name]).toString())),
        ...Object.fromEntries(Object.entries(entries).filter(([other]) => other !== name)),
      }),
    );
  };
  const declaring = (size: number): Buffer => {
    const bytes = workbook((sheet) => sheet + createHash('shake256', { outputLength: 400_000 }).digest('hex'));
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02', 0, 'latin1') + 24);
    return bytes;
  };
  const withRow = (row: string): Buffer => workbook((sheet) => sheet.replace('</sheetData>', `${row}</sheetData>`));

  test.each([
    ['tooLarge', () => Buffer.alloc(MAX_FILE_BYTES + 1)],
    ['unpacksTooLarge', () => declaring(300_000_000)],
    ['unpacksTooLarge', () => declaring(1000)],
    ['tooManyCells', () => withRow('<row><c r="XFD1"><v>1</v></c></row>'.repeat(700))],
    ['tooManyRows', () => withRow('<row r="99999999999"></row>')],
    [
      'notAnAmount',
      () =>
        withRow('<row r="20"><c r="A20" t="d"><v>2025-06-27T00:10:00</v></c><c r="C20" t="e"><v>#REF!</v></c></row>'),
    ],
    ['tooManyRows', () => Buffer.from(`!Type:Bank\n${'T1\n^\n'.repeat(MAX_ROWS + 1)}`)],
    ['damaged', () => Buffer.from(`<html>${'<div>'.repeat(10_000)}`)],
    [
      'damaged',
      () => Buffer.from(files.camtFile([]).replace('<Document>', '<!DOCTYPE a [<!ENTITY b "c">]><Document>')),
    ],
  ])('%s', async (problem, make) => {
    await expect(read(make())).rejects.toMatchObject({ problem });
  });
});

describe('structured formats', () => {
  test('a CAMT batch is one row, and a pending entry is counted', async () => {
    const parts =
      '<NtryDtls><TxDtls><Amt Ccy="USD">2.00</Amt></TxDtls><TxDtls><Amt Ccy="USD">3.00</Amt></TxDtls></NtryDtls>';
    const { rows, skipped } = await read(
      files.camtFile([files.camtEntry(shop, 'BOOK', parts), files.camtEntry(shop, 'PDNG')]),
    );
    expect(rows.map((row) => row.amount)).toEqual([-500n]);
    expect(skipped).toEqual([{ line: 2, reason: 'pending', text: 'Shop' }]);
  });

  test('CAMT: prefixed elements, entities and CDATA give the same row', async () => {
    const file = files.camtFile([files.camtEntry({ ...shop, text: 'A&lt;B' })]).replace('</AddtlN', '<![CDATA[<C]]>$&');
    for (const xml of [file, file.replace(/<(\/?)(?=[A-Z]\w)/g, '<$1c:'), file.replace('<Ccy>USD</Ccy>', '')])
      expect((await read(xml)).rows).toMatchObject([{ amount: -500n, description: 'A&lt;B<C' }]);
  });

  test('a file of two accounts asks which', async () => {
    const file = files.ofxFile(
      files.ofxStatement([shop], '111'),
      files.ofxStatement([{ ...shop, amount: '-7.00' }], '222'),
    );
    await expect(read(file)).rejects.toMatchObject({ problem: 'parts', values: { names: '1: 111; 2: 222' } });
    expect(await figures(file, 'USD', { part: 2 })).toEqual(['2025-03-14 -7.00']);
  });

  test('OFX: a bare bracket is text, a type signs an unsigned amount, and an unconverted amount is refused', async () => {
    const file = files.ofxFile(files.ofxStatement([shop]));
    expect((await read(file.replace('Shop', 'A<B & C'))).rows[0].description).toBe('A<B & C');
    expect(await figures(file.replace('OTHER', 'DEBIT').replace('-5.00', '5.00'))).toEqual(['2025-03-14 -5.00']);
    const foreign = (tag: string) => file.replace('</STMTTRN>', `<${tag}><CURRATE>1.1<CURSYM>EUR</${tag}></STMTTRN>`);
    expect(await figures(foreign('ORIGCURRENCY'))).toEqual(['2025-03-14 -5.00']);
    await expect(read(foreign('CURRENCY'))).rejects.toMatchObject({ problem: 'otherCurrency' });
  });

  test('QIF: lists are passed over, and a split is its total', async () => {
    const file =
      "!Type:Cat\nNFood\nDGroceries\n^\n!Account\nNVisa\nTCCard\n^\n!Type:CCard\nD3/14' 5\nT-5.00\nSFood\n$-2\nSFuel\n$-3\n^\n";
    expect(await figures(file)).toEqual(['2005-03-14 -5.00']);
  });

  test('HTML: spanning cells keep the columns in line', async () => {
    const file = `<table><tr><th rowspan=2>Date<th rowspan=2>Text<th colspan=2>Amount<tr><th>Debit<th>Credit
      <tr><td>2025-03-14<td>Shop<td>5.00<td>&nbsp;<tr><td>2025-03-15<td colspan=2>Pay<td>20.00</table>`;
    expect(await figures(file)).toEqual(['2025-03-14 -5.00', '2025-03-15 20.00']);
  });
});
