import type { TransactionType } from '@/db/tables/ledger';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Account, Category } from '@/lib/ledger/ledger';
import type { Currency } from '@/lib/money/currencies';
import type { Decimal } from '@/lib/money/decimal';
import type { Token, When } from '../reading/token';

/** A new row, as `CreateTransactions` takes it. */
export interface NewRow {
  date: IsoDate;
  type: TransactionType;
  amount: Decimal;
  currency?: Currency;
  category?: string;
  description?: string;
  account?: string;
  to_account?: string;
  to_amount?: Decimal;
}

export type Sort = 'date_desc' | 'date_asc' | 'amount_desc' | 'amount_asc';

export interface Filter {
  when?: When;
  type?: TransactionType;
  categories?: Category[];
  account?: Account;
  currency?: Currency;
  min?: Decimal;
  max?: Decimal;
  search?: string;
  /** Where the thing searched for belongs, when it is a kind of goods: rows for "taxi" may say "Careem". */
  family?: Category;
  /** The words searched for are in no lexicon, so they may be a filter that was not understood. */
  unrecognised?: boolean;
  sort?: Sort;
  count?: number;
}

/** The rows that a change or a delete is for. */
export interface Target {
  filter: Filter;
  /** How many of the matches are meant: exactly one, the first `count`, or all. */
  take: 'one' | 'first' | 'all';
  /** Show the rows and wait for a yes. */
  unsure?: boolean;
  /** "Both" was said, so any other number of rows is shown first. */
  pair?: boolean;
  /** A row older than this is shown first, as if `unsure`. */
  since?: IsoDate;
  /** Go by the order in which rows were entered, not by their dates. */
  entered?: boolean;
  ids?: number[];
  /** Only the rows that an earlier reply showed as these table lines. */
  shown?: string[];
  /** The line of a row just added, which "the last one" may mean although its date is not the latest. */
  rival?: string;
}

export interface Query {
  of: 'total' | 'count' | 'list' | 'breakdown' | 'balance' | 'budget';
  filter: Filter;
}

/** Words only. A question's `answer` gives what the exchange means, or nothing if the next message is no answer. */
export interface Reply {
  kind: 'reply';
  text: string;
  answer?: (tokens: Token[]) => Meaning | undefined;
}

export type Meaning =
  | Reply
  /** `restates` finds a row that the message may only be telling again. */
  | { kind: 'add'; rows: NewRow[]; restates?: Filter }
  | { kind: 'change'; target: Target; values: Partial<NewRow> }
  | { kind: 'delete'; target: Target }
  | { kind: 'deleteEach'; targets: Target[] }
  | { kind: 'undo' }
  | { kind: 'read'; queries: Query[] };

/** What the previous message meant, and what was replied. */
export interface Earlier {
  meaning: Meaning;
  reply: string;
}

export function reply(text: string, answer?: Reply['answer']): Reply {
  return { kind: 'reply', text, answer };
}
