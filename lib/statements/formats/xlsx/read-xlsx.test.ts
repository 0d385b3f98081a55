import { strToU8, unzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { figures, read } from '@/tests/support/statements';
import { readXlsx } from './read-xlsx';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';

function workbook(rows: string, properties = '', dateFormat = 'yyyy/mm/dd'): Buffer {
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="r"><workbookPr ${properties}/><sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${RELATION}" Target="worksheets/a.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${dateFormat}"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    'xl/worksheets/a.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

const text = (at: string, words: string) => `<c r="${at}" t="inlineStr"><is><t>${words}</t></is></c>`;
const rows = (serial: number) =>
  `<row r="1">${text('A1', 'Date')}${text('B1', 'Amount')}</row>
  <row r="2"><c r="A2" s="1"><v>${serial}</v></c><c r="B2"><v>-5.2500000000000009</v></c></row>`;

test.each([
  ['a time just before midnight', workbook(rows(45_730.999_99))],
  ['dates counted from 1904', workbook(rows(44_268), 'date1904="1"')],
  ['that flag as a word', workbook(rows(44_268), 'date1904="true"')],
  ['those dates shown with milliseconds', workbook(rows(44_268), 'date1904="1"', 'yyyy-mm-dd hh:mm:ss.000')],
  ['dates shown as Jalali', workbook(rows(45_730), '', '[$-fa-IR,16]yyyy/mm/dd;@')],
  ['dates shown as Hijri', workbook(rows(45_730), '', 'B2dd/mm/yyyy')],
  ['prefixed elements', workbook(rows(45_730).replace(/<(\/?)/g, '<$1x:'))],
  ['a formula', workbook(rows(45_730).replace('<v>-5', '<f>C2-1</f><v>-5'))],
  ['no addresses', workbook(rows(45_730).replace(/ r="\w+"/g, ''))],
  ['only some addresses', workbook(rows(45_730).replace(/ r="B\d"/g, ''))],
])('a workbook with %s', async (_, file) => {
  expect(await figures(file)).toEqual(['2025-03-14 -5.25']);
});

const firstRow = async (cells: string, format?: string) =>
  (await readXlsx(workbook(`<row>${cells}</row>`, '', format)))[0].rows[0];

test.each([
  ['d\\-mmm', 45_730.5, '2025-03-14'],
  ['yyyymmdd', 45_730, '2025-03-14'],
  ['dd.mm.yyyy hh:mm:ss,00', 45_730.5, '2025-03-14'],
  ['h:mm AM/PM', 0.75, '18:00:00'],
  ['#,##0.00\\ &quot;dh&quot;;[Red]\\-#,##0.00', 45_730, 45_730],
  ['[$DM-407] General', 45_730, 45_730],
])('in the format %s, %d is %s', async (format, number, cell) => {
  expect(await firstRow(`<c s="1"><v>${number}</v></c>`, format)).toEqual([cell]);
});

test('text is its runs, unescaped and without phonetic guides, in its own column', async () => {
  const runs = '<r><rPr><b/></rPr><t>A &amp; </t></r> <r><t>B_x000D__x005F_x0041_</t></r><rPh><t>bee</t></rPh>';
  const cells = `<c r="B1" t="inlineStr"><is>${runs}</is></c><c t="b"><v>1</v></c><c s="1"/>`;
  expect(await firstRow(cells)).toEqual(['', 'A & B\r_x0041_', 'true']);
});

test('letters are whole wherever the unpacked pieces end', async () => {
  const words = 'صيدلية 🧾'.repeat(40_000);
  expect(await firstRow(text('A1', words))).toEqual([words]);
});

test.each([
  ['a cell written twice', rows(45_730).replace('B2', 'A2')],
  ['a shared text that is not there', rows(45_730).replace('r="B2"', 'r="B2" t="s"')],
])('a workbook with %s is refused', async (_, sheet) => {
  await expect(read(workbook(sheet))).rejects.toMatchObject({ problem: 'damaged' });
});

/** As programs that stream a workbook pack it: each entry's size follows its data. Level 0 keeps the bytes as given. */
function streamed(entries: Record<string, Uint8Array>): Buffer {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, content] of Object.entries(entries)) {
    const entry = new ZipDeflate(name, { level: 0 });
    zip.add(entry);
    entry.push(content, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

test.each(['PK\x01\x02', 'PK\x03\x04', 'PK\x07\x08'])('packed data may happen to hold the mark %j', async (mark) => {
  const file = streamed(unzipSync(workbook(`<!--${mark}-->${rows(45_730)}`)));
  expect(await figures(file)).toEqual(['2025-03-14 -5.25']);
});

test('a workbook embedded in another is not read in its place', async () => {
  const file = streamed({ ...unzipSync(workbook(rows(45_730))), 'xl/embeddings/a.xlsx': workbook(rows(45_000)) });
  expect(await figures(file)).toEqual(['2025-03-14 -5.25']);
});
