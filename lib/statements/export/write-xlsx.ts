import { Zip, ZipDeflate } from 'fflate';
import { daysBetween, type IsoDate } from '@/lib/calendar/iso-date';
import { isAmountColumn, OWN_COLUMNS, type OwnColumn } from '../own-columns';
import type { Export } from './export-rows';
import { FIXED_PARTS, MAIN_NAMESPACE, SHEET_PATH, STYLE, XML_HEAD } from './workbook-parts';

/** A spreadsheet's numbers hold this many digits. A longer amount goes in as text, so that none is lost. */
const EXACT_DIGITS = 15;
const WIDTHS: Partial<Record<OwnColumn, number>> = {
  amount: 18,
  account: 22,
  category: 20,
  description: 48,
  to_account: 22,
};

/** The format writes a character that XML forbids as _xHHHH_, and so must guard text that looks like that. */
function escaped(text: string): string {
  return text
    .replace(
      /_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\ufffe\uffff]/giu,
      (one) => `_x${one.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

function textCell(address: string, text: string, style: number): string {
  return `<c r="${address}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped(text)}</t></is></c>`;
}

function dataCell(address: string, column: OwnColumn, value: string): string {
  if (value === '') return '';
  // Serial numbers are a day out before March 1900.
  if (column === 'date' && value >= '1900-03-01') {
    return `<c r="${address}" s="${STYLE.date}"><v>${daysBetween('1899-12-30', value as IsoDate)}</v></c>`;
  }
  if (!isAmountColumn(column) || value.replace(/\D/g, '').length > EXACT_DIGITS)
    return textCell(address, value, STYLE.text);
  return `<c r="${address}" s="${STYLE.amount + (value.split('.')[1]?.length ?? 0)}"><v>${value}</v></c>`;
}

function sheetRow(number: number, cell: (address: string, column: OwnColumn) => string): string {
  const cells = OWN_COLUMNS.map((column, at) => cell(String.fromCharCode(65 + at) + number, column));
  return `<row r="${number}">${cells.join('')}</row>`;
}

function sheetHead(rightToLeft: boolean): string {
  const widths = OWN_COLUMNS.map(
    (column, at) => `<col min="${at + 1}" max="${at + 1}" width="${WIDTHS[column] ?? 13}" customWidth="1"/>`,
  );
  return `${XML_HEAD}<worksheet xmlns="${MAIN_NAMESPACE}">
    <sheetViews><sheetView rightToLeft="${Number(rightToLeft)}" workbookViewId="0">
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
    <cols>${widths.join('')}</cols><sheetData>${sheetRow(1, (address, column) => textCell(address, column, STYLE.header))}`;
}

/** Writes the sheet batch by batch. The spreadsheet libraries want every cell in memory first. */
export async function* writeXlsx({ batches, rightToLeft }: Export): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const open = (path: string): ZipDeflate => {
    const entry = new ZipDeflate(path, { level: 3 });
    zip.add(entry);
    return entry;
  };
  for (const [path, xml] of Object.entries(FIXED_PARTS)) open(path).push(Buffer.from(XML_HEAD + xml), true);

  const sheet = open(SHEET_PATH);
  sheet.push(Buffer.from(sheetHead(rightToLeft)));
  let number = 1;
  for await (const batch of batches) {
    const rows = batch.map((row) => sheetRow(++number, (address, column) => dataCell(address, column, row[column])));
    sheet.push(Buffer.from(rows.join('')));
    yield* ready.splice(0);
  }
  sheet.push(Buffer.from('</sheetData></worksheet>'), true);
  zip.end();
  yield* ready;
}
