import type { Format } from '../statement';
import { Unreadable } from '../unreadable';

/** Known by their first bytes, read as Latin-1. */
const FOREIGN_BINARY: [string, RegExp][] = [
  ['pdf', /^.{0,8}%PDF-/s],
  ['xls', /^\xd0\xcf.\xe0\xa1\xb1/],
  ['image', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp|II\*\0|MM\0\*)/s],
  ['archive', /^(.\x8b.[\0-\t]|Rar!|7z\xbc\xaf)/s],
  ['database', /^SQLite format/],
];

const FOREIGN_TEXT: [string, RegExp][] = [
  ['xls', /<(ss:)?Workbook\s[^<]*office:spreadsheet|^MIME-Version:/],
  ['mt940', /^:20:.*[\r\n]+(?:.*[\r\n]+){0,3}?:25:/m],
  ['backup', /^\{\s*"format":\s*"daftar-backup"/],
  ['json', /^(\{\s*"|\[\s*[{[])/],
  ['document', /^\{\\rtf/],
];

export type TextFormat = Exclude<Format, 'xlsx'>;

const TEXT_FORMATS: [TextFormat, RegExp][] = [
  ['ofx', /^\s*(OFXHEADER\s*:|(<.*)?<\?OFX\s|(<.*)?<OFX[^<>]*>\s*<)/im],
  ['camt', /^<.*<(\w+:)?BkToCstmr(Stmt|AcctRpt|DbtCdtNtfctn)[\s>]/s],
  ['qif', /^!(Type\s*:|Account|Option:|Clear:)|^\^\s*$/im],
  ['html', /^(?=<).*<(html|table|body|head|meta|style|div|!doctype html)[\s>]/is],
];

const HEAD_LENGTH = 4096;

function refuseForeign(formats: [string, RegExp][], head: string): void {
  const format = formats.find(([, pattern]) => pattern.test(head))?.[0];
  if (format) throw new Unreadable('foreignFormat', { format });
}

/** Goes by content, since banks give files any extension. Refuses, by name, a binary format that we don't read. */
export function isZip(bytes: Buffer): boolean {
  const head = bytes.toString('latin1', 0, 32);
  refuseForeign(FOREIGN_BINARY, head);
  return head.startsWith('PK\x03\x04');
}

export function nameTextFormat(text: string): TextFormat {
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  refuseForeign(FOREIGN_TEXT, head);
  const format = TEXT_FORMATS.find(([, pattern]) => pattern.test(head))?.[0];
  if (!format && /^<[?\w]/.test(head)) throw new Unreadable('foreignFormat', { format: 'xml' });
  return format ?? 'csv';
}
