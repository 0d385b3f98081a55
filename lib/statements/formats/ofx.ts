import { joinDescription } from '../description';
import type { Entry, Listing } from '../statement';
import { balanceEdge } from '../table/row-words';
import { Unreadable } from '../unreadable';
import { AccountListings } from './account-listings';
import { markupParser } from './markup-parser';

type Fields = Record<string, string | undefined>;

const STATEMENTS = new Set(['stmtrs', 'ccstmtrs', 'invstmtrs']);
const RECORDS = new Set(['stmttrn', 'stmttrnp', 'invtran']);
const MONEY_OUT = new Set(['DEBIT', 'DIRECTDEBIT', 'CHECK', 'FEE', 'SRVCHG', 'POS', 'ATM', 'CASH', 'PAYMENT']);

/** Banks write a payee such as `A<B` without escaping it. */
const STRAY_BRACKET = /<!\[CDATA\[.{0,2000}?\]\]>|<(?![!?]|\/?[\w.]+(?:\s+[\w:]+="[^"<>]*")*\s*\/?>)/gs;

function toEntry(fields: Fields, line: number, statement: Fields): Entry {
  const date = (fields.dtposted || fields.dtuser || '').trim();
  // Under ORIGCURRENCY the amount is already converted. Under CURRENCY it is not.
  const ownCurrency = fields.origcurrency === undefined && fields.cursym?.trim();
  return {
    line,
    date: date.replace(/^(\d{4})(\d\d)(\d\d).*/s, '$1-$2-$3'),
    amount: fields.trnamt ?? '',
    description: joinDescription([fields.name, fields.memo]),
    currency: ownCurrency || statement.curdef?.trim(),
    reference: fields.fitid?.trim().slice(0, 255),
  };
}

/** The format wants signed amounts, but some banks leave the direction to the type, and some cards turn every sign. */
function signByType(listing: Listing, types: Map<Entry, string>): void {
  const { entries } = listing;
  const isNegative = ({ amount }: Entry): boolean => String(amount).includes('-');
  const [debits = [], credits = []] = ['DEBIT', 'CREDIT'].map((type) =>
    entries.filter((entry) => types.get(entry) === type),
  );
  if (debits.length > 0 && credits.length > 0 && !debits.some(isNegative) && credits.every(isNegative)) {
    listing.signed = false;
    for (const entry of debits) entry.suggests = 'out';
  }
  const unsigned = entries.every(({ amount }) => /^\s*[\d.,]+\s*$/.test(String(amount)));
  if (!unsigned || !entries.some((entry) => types.get(entry) === 'DEBIT')) return;
  for (const entry of entries) {
    if (MONEY_OUT.has(types.get(entry) ?? '')) entry.amount = `-${entry.amount}`;
  }
}

/** Reads OFX 1, whose values have no closing tags, and OFX 2 alike: a value is the text after its opening tag. */
export function readOfx(text: string): Listing[] {
  const listings = new AccountListings({ signed: true, ungrouped: true });
  const types = new Map<Entry, string>();
  let statement: Fields = {};
  let record: { kind: string; fields: Fields } | undefined;
  let field = '';
  let open = 0;

  const endRecord = (): void => {
    if (!record) return;
    const { kind, fields } = record;
    const listing = listings.of(statement.acctid?.trim() ?? '');
    const entry = toEntry(fields, listings.nextLine(), statement);
    const type = fields.trntype?.trim().toUpperCase() ?? '';
    types.set(entry, type);
    // Some banks list their balances as if they were transactions.
    const isBalance = balanceEdge(entry.description) !== undefined;
    if (kind === 'stmttrn' && type !== 'HOLD' && !isBalance) listing.entries.push(entry);
    else {
      const reason = kind === 'invtran' ? 'investment' : isBalance ? 'summary' : 'pending';
      listing.skipped.push({ line: entry.line, reason, text: entry.description });
    }
    record = undefined;
  };

  const escaped = text.replace(STRAY_BRACKET, (found) => (found === '<' ? '&lt;' : found));
  markupParser(
    { xmlMode: true, lowerCaseTags: true },
    {
      open(name) {
        if (name === 'ofx') open++;
        if (STATEMENTS.has(name)) statement = {};
        if (RECORDS.has(name)) {
          endRecord();
          record = { kind: name, fields: {} };
        }
        // An amount outside a record, or a second one inside, means that a record's opening tag was lost.
        if (name === 'trnamt' && (!record || 'trnamt' in record.fields)) throw new Unreadable('damaged');
        const fields = record?.fields ?? statement;
        field = name in fields ? '' : name;
        if (field) fields[field] = '';
      },
      text(piece) {
        if (field) (record?.fields ?? statement)[field] += piece;
      },
      close(name, implied) {
        field = '';
        if (RECORDS.has(name)) endRecord();
        if (name === 'ofx' && !implied) open--;
      },
    },
  ).end(escaped);
  if (open > 0 || !/<\/OFX\s*>/i.test(text)) throw new Unreadable('cutOff');
  const found = listings.all();
  for (const listing of found) signByType(listing, types);
  return found;
}
