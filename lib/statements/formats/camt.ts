import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { joinDescription } from '../description';
import type { Entry, Listing } from '../statement';
import { faultAt, Unreadable } from '../unreadable';
import { AccountListings } from './account-listings';

const parser = new XMLParser({
  parseTagValue: false,
  removeNSPrefix: true,
  ignoreAttributes: (name) => name !== 'Ccy',
  htmlEntities: true,
});

/** Every element at a path such as `NtryDtls/TxDtls`, whether it occurs once or many times. */
function all(node: unknown, path: string): unknown[] {
  return path
    .split('/')
    .reduce<unknown[]>((nodes, name) => nodes.flatMap((parent) => Object(parent)[name] ?? []), [node]);
}

/** The text at the first of these paths that has any. */
function textAt(node: unknown, ...paths: string[]): string | undefined {
  return paths
    .flatMap((path) => all(node, path))
    .map((found): unknown => (typeof found === 'string' ? found : Object(found)['#text']))
    .find((text): text is string => typeof text === 'string' && text !== '');
}

/** The indicator is the real direction, also for a reversal. */
function signedAmount(node: unknown): string | undefined {
  const amount = textAt(node, 'Amt');
  const direction = textAt(node, 'CdtDbtInd');
  if (amount === undefined || (direction !== 'DBIT' && direction !== 'CRDT')) return undefined;
  return direction === 'DBIT' ? `-${amount.replace(/^-/, '')}` : amount;
}

/** A batch is one movement on the account, so no single payment in it lends its words. */
function describe(entry: unknown): string {
  const details = all(entry, 'NtryDtls/TxDtls');
  const note = textAt(entry, 'AddtlNtryInf');
  if (details.length > 1 && note) return joinDescription([note]);
  const party = `RltdPties/${textAt(entry, 'CdtDbtInd') === 'DBIT' ? 'Cdtr' : 'Dbtr'}`;
  const names = details.slice(0, 10).map((detail) => textAt(detail, `${party}/Nm`, `${party}/Pty/Nm`));
  if (details.length > 1) return joinDescription(names);
  const [detail] = details;
  const remittance = all(detail, 'RmtInf/Ustrd').filter((line) => typeof line === 'string');
  const purpose = remittance.join(' ') || textAt(detail, 'AddtlTxInf', 'RmtInf/Strd/CdtrRefInf/Ref');
  return joinDescription([...names, purpose, note]);
}

function toEntry(node: unknown, line: number, currency: string | undefined): Entry {
  const amount = signedAmount(node);
  if (amount === undefined) throw faultAt('notAnAmount', line, textAt(node, 'Amt') ?? '');
  return {
    line,
    date: textAt(node, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm')?.slice(0, 10) ?? '',
    amount,
    description: describe(node),
    currency: textAt(node, 'Amt/@_Ccy') ?? currency,
    reference: textAt(node, 'AcctSvcrRef')?.slice(0, 255),
  };
}

function balanceOf(statement: unknown, codes: string[], currency: string | undefined): string | undefined {
  const balances = all(statement, 'Bal').filter((balance) => textAt(balance, 'Amt/@_Ccy') === currency);
  return signedAmount(balances.find((balance) => codes.includes(textAt(balance, 'Tp/CdOrPrtry/Cd') ?? '')));
}

/** Reads CAMT.053, and the reports (052) and notices (054) whose entries have the same shape. */
export function readCamt(text: string): Listing[] {
  const xml = text.trim();
  if (!/<\/[\w:]+>(\s*<!--.*-->)?$/s.test(xml.slice(-1000))) throw new Unreadable('cutOff');
  if (xml.includes('<!DOCTYPE') || XMLValidator.validate(xml) !== true) throw new Unreadable('damaged');
  const document = Object.values(parser.parse(xml)).flatMap((root) => [root, ...all(root, 'Document')]);
  const statements = ['BkToCstmrStmt/Stmt', 'BkToCstmrAcctRpt/Rpt', 'BkToCstmrDbtCdtNtfctn/Ntfctn'].flatMap((path) =>
    document.flatMap((root) => all(root, path)),
  );

  const listings = new AccountListings({ signed: true, ungrouped: true });
  for (const statement of statements) {
    const currency = textAt(statement, 'Acct/Ccy', 'Ntry/Amt/@_Ccy');
    const listing = listings.of([textAt(statement, 'Acct/Id/IBAN', 'Acct/Id/Othr/Id'), currency].join(' ').trim());
    listing.opening ??= balanceOf(statement, ['OPBD', 'PRCD'], currency);
    listing.closing = balanceOf(statement, ['CLBD'], currency);
    for (const node of all(statement, 'Ntry')) {
      const line = listings.nextLine();
      if ((textAt(node, 'Sts', 'Sts/Cd') ?? 'BOOK') === 'BOOK') listing.entries.push(toEntry(node, line, currency));
      else listing.skipped.push({ line, reason: 'pending', text: describe(node) });
    }
  }
  return listings.all();
}
