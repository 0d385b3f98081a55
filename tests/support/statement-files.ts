import writeExcelFile from 'write-excel-file/node';

export interface PlainRow {
  date: string;
  /** A decimal with a point, negative for money out. */
  amount: string;
  text: string;
}

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const each = (rows: PlainRow[], write: (row: PlainRow, index: number) => string): string => rows.map(write).join('');

export const csvFile = (rows: PlainRow[]): string =>
  `Date,Description,Amount\n${each(rows, ({ date, amount, text }) => `${date},"${text.replaceAll('"', '""')}",${amount}\n`)}`;

export const qifFile = (rows: PlainRow[]): string =>
  `!Type:Bank\n${each(rows, ({ date, amount, text }) => `D${date}\nT${amount}\nP${text}\n^\n`)}`;

export const htmlFile = (rows: PlainRow[]): string =>
  `<html><body><table><tr><th>Date<th>Description<th>Amount\n${each(
    rows,
    ({ date, amount, text }) => `<tr><td>${date}</td><td><b>${escaped(text)}</b></td><td>${amount}</td></tr>\n`,
  )}</table></body></html>`;

export const ofxStatement = (rows: (PlainRow & { id?: string })[], account = '1', currency = 'USD'): string =>
  `<STMTRS><CURDEF>${currency}<BANKACCTFROM><ACCTID>${account}</BANKACCTFROM><BANKTRANLIST>\n${each(
    rows,
    ({ date, amount, text }, index) =>
      `<STMTTRN><TRNTYPE>OTHER<DTPOSTED>${date.replaceAll('-', '')}<TRNAMT>${amount}<FITID>${rows[index]?.id ?? index}<NAME>${escaped(text)}</STMTTRN>\n`,
  )}</BANKTRANLIST></STMTRS>`;

export const ofxFile = (...statements: string[]): string => `OFXHEADER:100\n\n<OFX>${statements.join('')}</OFX>`;

export const camtEntry = ({ date, amount, text }: PlainRow, status = 'BOOK', details = ''): string =>
  `<Ntry><Amt Ccy="USD">${amount.replace('-', '')}</Amt><CdtDbtInd>${amount.startsWith('-') ? 'DBIT' : 'CRDT'}</CdtDbtInd><Sts>${status}</Sts><BookgDt><Dt>${date}</Dt></BookgDt>${details}<AddtlNtryInf>${escaped(text)}</AddtlNtryInf></Ntry>\n`;

export const camtFile = (entries: string[]): string =>
  `<?xml version="1.0"?><Document><BkToCstmrStmt><Stmt><Acct><Ccy>USD</Ccy></Acct>\n${entries.join('')}</Stmt></BkToCstmrStmt></Document>`;

export const xlsxFile = (rows: PlainRow[]): Promise<Buffer> =>
  writeExcelFile([
    ['Date', 'Description', 'Amount'],
    ...rows.map(({ date, amount, text }) => [{ value: new Date(date), format: 'dd/mm/yyyy' }, text, Number(amount)]),
  ]).toBuffer();
