import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { figures } from '@/tests/support/statements';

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
  ['dates shown as Jalali', workbook(rows(45_730), '', '[$-fa-IR,16]yyyy/mm/dd;@')],
  ['no addresses', workbook(rows(45_730).replace(/ r="\w+"/g, ''))],
  ['only some addresses', workbook(rows(45_730).replace(/ r="B\d"/g, ''))],
])('a workbook with %s', async (_, file) => {
  expect(await figures(file)).toEqual(['2025-03-14 -5.25']);
});
