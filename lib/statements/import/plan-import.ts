import type { Account } from '@/lib/ledger/ledger';
import type { Row } from '@/lib/ledger/transactions/store';
import { descriptionKey } from '../description';
import type { StatementRow } from '../statement';
import { bankDrafter } from './bank-drafts';
import { findDuplicates } from './find-duplicates';
import { findRefunds, MAX_PURCHASES, type Purchase, purchasesBefore } from './find-refunds';
import { type Incoming, importedNear } from './imported-rows';
import type { LedgerFacts, LedgerView } from './ledger-view';
import { findMatches, findTransfers, NEARBY_DAYS, transactionsNear } from './look-alikes';
import { NamedAccounts } from './named-accounts';
import { asImported, transactionsDuring } from './own-rows';

/** Something that the user may choose to do with a row, in place of adding it as it is. */
export type Offer = { kind: 'match' | 'transfer'; other: Row } | { kind: 'refund'; other: Purchase | undefined };

export interface Plan {
  facts: LedgerFacts;
  account: Account;
  /** Whether the file is Daftar's own export. */
  own: boolean;
  accounts: NamedAccounts;
  fresh: Incoming[];
  duplicates: Incoming[];
  offers: Map<Incoming, Offer>;
}

async function refundOffers({ facts, query }: LedgerView, plan: Plan): Promise<Map<Incoming, Purchase | undefined>> {
  const moneyIn = plan.fresh.filter((row) => row.amount > 0n && !plan.offers.has(row));
  if (moneyIn.length === 0) return new Map();
  const draft = bankDrafter(facts);
  const inFile = plan.fresh.filter(({ amount }) => amount < 0n).slice(0, MAX_PURCHASES);
  const stored = await query((ledger) => purchasesBefore(ledger, plan.account, moneyIn));
  return findRefunds(moneyIn, [...stored, ...inFile.map((row) => draft(row))]);
}

/** Works out, without writing, what importing these rows would do. Refunds are only looked for when someone can choose. */
export async function planImport(
  view: LedgerView,
  account: Account,
  rows: StatementRow[],
  { withRefunds }: { withRefunds: boolean },
): Promise<Plan> {
  const { facts, query } = view;
  const own = rows.some((row) => row.own);
  const accounts = new NamedAccounts(facts, account);
  const incoming = rows.map((row): Incoming => {
    const { date, amount, description, reference } = row;
    return {
      account_id: accounts.check(row),
      date,
      amount,
      text: descriptionKey(description),
      reference: reference || null,
      row,
    };
  });
  const earlier = await query((ledger) => importedNear(ledger, incoming, NEARBY_DAYS));
  const exported = own ? asImported(await query((ledger) => transactionsDuring(ledger, incoming))) : [];
  const known = findDuplicates(incoming, [...earlier, ...exported]);
  const fresh = incoming.filter((row) => !known.has(row));
  const duplicates = incoming.filter((row) => known.has(row));
  const plan: Plan = { facts, account, own, accounts, fresh, duplicates, offers: new Map() };
  if (own || fresh.length === 0) return plan;

  const near = await query((ledger) => transactionsNear(ledger, fresh));
  const taken = new Set([...known.values()].map((seen) => seen.transaction_id));
  const matches = findMatches(account, fresh, near, earlier, taken);
  for (const [row, other] of matches) plan.offers.set(row, { kind: 'match', other });
  const unmatched = fresh.filter((row) => !matches.has(row));
  for (const [row, other] of findTransfers(facts.accounts, account, unmatched, near))
    plan.offers.set(row, { kind: 'transfer', other });
  for (const [row, other] of withRefunds ? await refundOffers(view, plan) : []) {
    plan.offers.set(row, { kind: 'refund', other });
  }
  return plan;
}

/** Names an offer so that it can be accepted later, and only while it is still the same one. */
export function offerKey({ row }: Incoming, offer: Offer): string {
  return [offer.kind, row.line, offer.kind === 'refund' ? '' : offer.other.id].join(':');
}
