import type { IsoDate } from '@/lib/calendar/iso-date';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { groupBy } from '@/lib/lists/group-by';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, toDecimal } from '@/lib/money/decimal';
import { MAX_LISTED, MAX_OFFERS } from '../limits';
import { openFile, partNames } from '../open-file';
import type { ReadOptions, Role } from '../read-options';
import { columnsOf, isBankTable } from '../read-statement';
import type { BalanceCheck, Format, Skipped, Statement } from '../statement';
import { filled } from '../table/cell-kinds';
import { type DateReadings, type Question, Unreadable } from '../unreadable';
import { bankDrafter } from './bank-drafts';
import { daysAround, type Incoming } from './imported-rows';
import { type Offer, offerKey, planImport } from './plan-import';
import { type ImportInput, type Prepared, prepareImport, readPrepared, worded } from './prepare-import';

export interface PreviewRow {
  line: number;
  date: IsoDate;
  amount: Decimal;
  currency: Currency;
  description: string;
  /** Its category, or its account in Daftar's own export. */
  label?: string;
}

export interface PreviewOffer {
  key: string;
  kind: Offer['kind'];
  row: PreviewRow;
  other?: { date: IsoDate; description: string; account?: string };
}

export interface Reading {
  count: number;
  from: IsoDate;
  to: IsoDate;
  /** The net sum of the new rows. */
  net: { currency: Currency; amount: Decimal }[];
  rows: PreviewRow[];
  duplicates: { count: number; rows: PreviewRow[] };
  skipped: { count: number; rows: Skipped[] };
  offers: PreviewOffer[];
  balance: BalanceCheck;
  /** Rial amounts go into a toman account, or the reverse. */
  convertedFrom?: Currency;
  own: boolean;
  newAccounts: string[];
}

/** All that the page shows. A file that cannot be read yet has a `problem`, and still its columns. */
export interface ImportPreview {
  format?: Format;
  parts: string[];
  remembered: ReadOptions;
  columns?: { header: string; samples: string[]; role: Role }[];
  problem?: { message: string; question?: Question; dates?: DateReadings };
  reading?: Reading;
}

function viewColumns({ part, account, chosen, remembered }: Prepared): ImportPreview['columns'] {
  if (!isBankTable(part)) return undefined;
  return columnsOf(part, account.currency, chosen.columns ?? remembered.columns).map((role, at) => {
    const cells = filled(part.rows.slice(0, 50).map((row) => row[at] ?? ''));
    return {
      header: part.headers[at] ?? '',
      role,
      samples: cells.slice(0, 3).map((cell) => String(cell).slice(0, 40)),
    };
  });
}

async function viewReading(prepared: Prepared, statement: Statement): Promise<Reading> {
  const plan = await planImport(prepared.view, prepared.account, statement.rows, { withRefunds: true });
  const { facts, account, own, accounts, fresh, duplicates, offers } = plan;
  const draft = bankDrafter(facts);
  const currencyOf = ({ row }: Incoming): Currency => (own ? row.currency : account.currency);
  const view = (incoming: Incoming): PreviewRow => {
    const { line, date, amount, description } = incoming.row;
    const category = own ? null : draft(incoming).category_id;
    const label = category === null ? incoming.row.own?.account : facts.category(category).name;
    return {
      line,
      date,
      amount: toDecimal(amount, currencyOf(incoming)),
      currency: currencyOf(incoming),
      description,
      label,
    };
  };
  const viewOffer = ([row, offer]: [Incoming, Offer]): PreviewOffer => {
    const name = offer.kind === 'transfer' ? facts.account(offer.other.account_id).name : undefined;
    const other = offer.other && { date: offer.other.date, description: offer.other.description, account: name };
    return { key: offerKey(row, offer), kind: offer.kind, row: view(row), other };
  };
  const stated = statement.currency;
  return {
    count: fresh.length,
    ...daysAround(statement.rows, 0),
    net: [...groupBy(fresh, currencyOf)].map(([currency, rows]) => {
      // A transfer between the user's own accounts is neither money in nor money out.
      const moved = rows.filter(({ row }) => row.own?.type !== 'transfer');
      return {
        currency,
        amount: toDecimal(
          moved.reduce((sum, row) => sum + row.amount, 0n),
          currency,
        ),
      };
    }),
    rows: fresh.slice(0, MAX_LISTED).map(view),
    duplicates: { count: duplicates.length, rows: duplicates.slice(0, MAX_LISTED).map(view) },
    skipped: { count: statement.skipped.length, rows: statement.skipped.slice(0, MAX_LISTED) },
    offers: [...offers]
      .slice(0, MAX_OFFERS)
      .sort(([one], [other]) => one.row.line - other.row.line)
      .map(viewOffer),
    balance: statement.balance,
    convertedFrom: stated && stated !== account.currency ? stated : undefined,
    own,
    newAccounts: accounts.missing.slice(0, MAX_LISTED).map(({ name }) => name),
  };
}

/** What importing this file would do. It writes nothing. */
export function previewImport(user: Profile, bytes: Buffer, input: ImportInput): Promise<ImportPreview> {
  const t = translator(user);
  return worded(t, async () => {
    const file = await openFile(bytes, input.encoding);
    const preview: ImportPreview = { format: file.format, parts: partNames(file), remembered: {} };
    try {
      const prepared = await prepareImport(user.id, file, input);
      Object.assign(preview, { remembered: prepared.remembered, columns: viewColumns(prepared) });
      preview.reading = await viewReading(prepared, readPrepared(prepared));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      preview.problem = { message: error.toRefusal(t).message, question: error.question, dates: error.dates };
    }
    return preview;
  });
}
