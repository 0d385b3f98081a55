import type { Encoding } from './choices';
import { readCamt } from './formats/camt';
import { readCsv } from './formats/csv';
import { decodeText } from './formats/decode-text';
import { readHtml } from './formats/html';
import { isZip, nameTextFormat, type TextFormat } from './formats/name-format';
import { readOfx } from './formats/ofx';
import { readQif } from './formats/qif';
import { readXlsx } from './formats/xlsx/read-xlsx';
import { MAX_FILE_BYTES } from './limits';
import type { Format, Listing } from './statement';
import { findTables, type Table } from './table/find-tables';
import { Unreadable } from './unreadable';

/** One sheet, table or account of a file. */
export type Part = Table | Listing;

export interface OpenFile {
  format: Format;
  parts: Part[];
}

const READERS: Record<TextFormat, (text: string) => Part[]> = {
  csv: (text) => findTables([readCsv(text)]),
  html: (text) => findTables([readHtml(text)]),
  ofx: readOfx,
  qif: readQif,
  camt: readCamt,
};

async function parse(bytes: Buffer, encoding?: Encoding): Promise<OpenFile> {
  if (isZip(bytes)) return { format: 'xlsx', parts: findTables(await readXlsx(bytes)) };
  const text = decodeText(bytes, encoding);
  const format = nameTextFormat(text);
  return { format, parts: READERS[format](text) };
}

/** Finds the lists of transactions in a file of any format that we read. */
export async function openFile(bytes: Buffer, encoding?: Encoding): Promise<OpenFile> {
  if (bytes.length === 0) throw new Unreadable('empty');
  if (bytes.length > MAX_FILE_BYTES) throw new Unreadable('tooLarge');
  const file = await parse(bytes, encoding).catch((error: unknown) => {
    // Each library has its own errors for bytes that it cannot make sense of.
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  });
  if (file.parts.length === 0) throw new Unreadable('noTransactions');
  return file;
}

export function partNames({ parts }: OpenFile): string[] {
  return parts.map((part) => (part.name || ('headers' in part ? part.headers.join(', ') : '')).slice(0, 60));
}

/** Parts may be different accounts, so they are never run together. */
export function choosePart(file: OpenFile, number: number | undefined): Part {
  const part = file.parts[(number ?? (file.parts.length === 1 ? 1 : 0)) - 1];
  if (part) return part;
  const names = partNames(file)
    .slice(0, 12)
    .map((name, index) => `${index + 1}: ${name}`);
  throw new Unreadable('parts', { names: names.join('; ') });
}
