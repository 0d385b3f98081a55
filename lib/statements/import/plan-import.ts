import type { Account, Ledger } from '@/lib/ledger/ledger';
import type { Row } from '@/lib/ledger/transactions/store';
import { descriptionKey } from '../description';
import type { StatementRow } from '../statement';
import { bankDrafter } from './bank-drafts';
import { findDuplicates } from './find-duplicates';
import { findRefunds, type Purchase } from './find-refunds';
import { type Incoming, importedNear } from './imported-rows';
import { findMatches, findTransfers, NEARBY_DAYS, transactionsNear } from './look-alikes';
import { exportedNear, NamedAccounts } from './own-rows';

/** Something that the user may choose to do with a row, in place of adding it as it is. */
export type Offer = { kind: 'match' | 'transfer'; other: Row } | { kind: 'refund'; other: Purchase | undefined };

export interface Plan {
  /** Whether the file is Daftar's own export. */
  own: boolean;
  accounts: NamedAccounts;
  fresh: Incoming[];
  duplicates: Incoming[];
  offers: Map<Incoming, Offer>;
}

async function refundOffers(
  ledger: Ledger,
  account: Account,
  plan: Plan,
): Promise<Map<Incoming, Purchase | undefined>> {
  const open = plan.fresh.filter((row) => !plan.offers.has(row));
  if (!open.some(({ amount }) => amount > 0n)) return new Map();
  const draft = bankDrafter(ledger);
  return findRefunds(
    ledger,
    account,
    open,
    plan.fresh.flatMap((row) => (row.amount < 0n ? draft(row) : [])),
  );
}

/** Works out, without writing, what importing these rows would do. Refunds are only looked for when someone can choose. */
export async function planImport(
  ledger: Ledger,
  account: Account,
  rows: StatementRow[],
  withRefunds: boolean,
): Promise<Plan> {
  const own = rows.some((row) => row.own);
  const accounts = new NamedAccounts(ledger, account);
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
  const earlier = await importedNear(ledger, incoming, NEARBY_DAYS);
  const known = findDuplicates(incoming, own ? [...earlier, ...(await exportedNear(ledger, incoming))] : earlier);
  const fresh = incoming.filter((row) => !known.has(row));
  const plan: Plan = { own, accounts, fresh, duplicates: incoming.filter((row) => known.has(row)), offers: new Map() };
  if (own || fresh.length === 0) return plan;

  const near = await transactionsNear(ledger, fresh);
  const taken = new Set([...known.values()].map((seen) => seen.transaction_id));
  const matches = findMatches(account, fresh, near, earlier, taken);
  for (const [row, other] of matches) plan.offers.set(row, { kind: 'match', other });
  const unmatched = fresh.filter((row) => !matches.has(row));
  for (const [row, other] of findTransfers(ledger, account, unmatched, near))
    plan.offers.set(row, { kind: 'transfer', other });
  for (const [row, other] of withRefunds ? await refundOffers(ledger, account, plan) : []) {
    plan.offers.set(row, { kind: 'refund', other });
  }
  return plan;
}

/** Names an offer so that it can be accepted later, and only while it is still the same one. */
export function offerKey({ row }: Incoming, offer: Offer): string {
  return [offer.kind, row.line, offer.kind === 'refund' ? '' : offer.other.id].join(':');
}
