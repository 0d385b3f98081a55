import { XMLValidator } from 'fast-xml-parser';
import { joinDescription } from '../description';
import type { Entry, Listing } from '../statement';
import { faultAt, Unreadable } from '../unreadable';
import { AccountListings } from './account-listings';
import { localName, markupParser } from './markup-parser';

interface Element {
  name: string;
  text: string;
  currency?: string;
  children: Element[];
}

const STATEMENTS = new Set(['Stmt', 'Rpt', 'Ntfctn']);

/** Every element at a path such as `NtryDtls/TxDtls`. */
function all(node: Element | undefined, path: string): Element[] {
  const named = (parents: Element[], wanted: string): Element[] =>
    parents.flatMap(({ children }) => children.filter(({ name }) => name === wanted));
  return path.split('/').reduce(named, node ? [node] : []);
}

/** The text at the first of these paths that has any. */
function textAt(node: Element | undefined, ...paths: string[]): string | undefined {
  for (const path of paths) {
    const found = all(node, path).find(({ text }) => text !== '');
    if (found) return found.text;
  }
  return undefined;
}

function currencyOf(node: Element): string | undefined {
  return all(node, 'Amt')[0]?.currency;
}

/** The indicator is the real direction, also for a reversal. */
function signedAmount(node: Element | undefined): string | undefined {
  const amount = textAt(node, 'Amt');
  const direction = textAt(node, 'CdtDbtInd');
  if (amount === undefined || (direction !== 'DBIT' && direction !== 'CRDT')) return undefined;
  return direction === 'DBIT' ? `-${amount.replace(/^-/, '')}` : amount;
}

/** A batch is one movement on the account, so no single payment in it lends its words. */
function describe(entry: Element): string {
  const details = all(entry, 'NtryDtls/TxDtls');
  const note = textAt(entry, 'AddtlNtryInf');
  if (details.length > 1 && note) return joinDescription([note]);
  const party = `RltdPties/${textAt(entry, 'CdtDbtInd') === 'DBIT' ? 'Cdtr' : 'Dbtr'}`;
  const names = details.slice(0, 10).map((detail) => textAt(detail, `${party}/Nm`, `${party}/Pty/Nm`));
  if (details.length > 1) return joinDescription(names);
  const [detail] = details;
  const remittance = all(detail, 'RmtInf/Ustrd').map(({ text }) => text);
  const purpose = remittance.join(' ') || textAt(detail, 'AddtlTxInf', 'RmtInf/Strd/CdtrRefInf/Ref');
  return joinDescription([...names, purpose, note]);
}

function toEntry(node: Element, line: number): Entry {
  const amount = signedAmount(node);
  if (amount === undefined) throw faultAt('notAnAmount', line, textAt(node, 'Amt') ?? '');
  return {
    line,
    date: textAt(node, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm')?.slice(0, 10) ?? '',
    amount,
    description: describe(node),
    currency: currencyOf(node),
    reference: textAt(node, 'AcctSvcrRef')?.slice(0, 255),
  };
}

function balanceOf(statement: Element, codes: string[], currency: string | undefined): string | undefined {
  const balances = all(statement, 'Bal').filter((balance) => currencyOf(balance) === currency);
  return signedAmount(balances.find((balance) => codes.includes(textAt(balance, 'Tp/CdOrPrtry/Cd') ?? '')));
}

/** Gives each element as it closes, with its parent. The parent keeps it only if `keep` says so. */
function walkElements(xml: string, keep: (element: Element, parent: Element) => boolean): void {
  const open: Element[] = [];
  markupParser(
    { xmlMode: true },
    {
      open: (name, { Ccy }) => open.push({ name: localName(name), text: '', currency: Ccy, children: [] }),
      text(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      close() {
        const [element, parent] = [open.pop(), open.at(-1)];
        if (!element || !parent) return;
        element.text = element.text.trim();
        if (keep(element, parent)) parent.children.push(element);
      },
    },
  ).end(xml);
}

/** Reads CAMT.053, and the reports (052) and notices (054) whose entries have the same shape. */
export function readCamt(text: string): Listing[] {
  const xml = text.trim();
  if (!/<\/[\w:]+>(\s*<!--.*-->)?$/s.test(xml.slice(-1000))) throw new Unreadable('cutOff');
  // The walk forgives a lost tag, which would lose an entry.
  if (xml.includes('<!DOCTYPE') || XMLValidator.validate(xml) !== true) throw new Unreadable('damaged');

  const listings = new AccountListings({ signed: true, ungrouped: true });
  // The account and its balances stand before a statement's entries.
  const listingOf = (statement: Element, firstEntry?: Element): Listing => {
    const currency = textAt(statement, 'Acct/Ccy') ?? (firstEntry && currencyOf(firstEntry));
    const listing = listings.of([textAt(statement, 'Acct/Id/IBAN', 'Acct/Id/Othr/Id'), currency].join(' ').trim());
    listing.currency = currency;
    listing.opening ??= balanceOf(statement, ['OPBD', 'PRCD'], currency);
    listing.closing = balanceOf(statement, ['CLBD'], currency);
    return listing;
  };
  let listing: Listing | undefined;
  // Each entry is read and dropped as it closes, since a tree of them all takes twenty times the file's size.
  walkElements(xml, (element, parent) => {
    if (STATEMENTS.has(element.name)) {
      if (!listing) listingOf(element);
      listing = undefined;
    }
    if (element.name !== 'Ntry' || !STATEMENTS.has(parent.name)) return true;
    listing ??= listingOf(parent, element);
    const line = listings.nextLine();
    if ((textAt(element, 'Sts', 'Sts/Cd') ?? 'BOOK') === 'BOOK') listing.entries.push(toEntry(element, line));
    else listing.skipped.push({ line, reason: 'pending', text: describe(element) });
    return false;
  });
  return listings.all();
}
