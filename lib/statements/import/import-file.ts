import { translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { usableAccount } from '@/lib/ledger/accounts/pick-account';
import type { Account, Ledger } from '@/lib/ledger/ledger';
import type { Outcome } from '@/lib/ledger/operation';
import type { Profile } from '@/lib/ledger/profile';
import { writeLedger } from '@/lib/ledger/session';
import { insertRows, overwriteRows } from '@/lib/ledger/transactions/store';
import { batches } from '../batches';
import { openFile } from '../open-file';
import type { BalanceCheck, Skipped } from '../statement';
import { bankDrafter, type Drafter } from './bank-drafts';
import { type Incoming, recordImported } from './imported-rows';
import { rememberLayout } from './layouts';
import { asTransfer } from './look-alikes';
import { addMissingNames, NamedAccounts, ownDrafter } from './own-rows';
import { type Offer, offerKey, type Plan, planImport } from './plan-import';
import { type ImportInput, prepareImport, readPrepared, worded } from './prepare-import';

export const MAX_LISTED = 200;

export interface ImportResult {
  imported: number;
  duplicates: number;
  /** Rows that the user matched to a transaction, or paired into a transfer. */
  matched: number;
  /** Imported rows that resemble a transaction which was there already. */
  look_alikes: number;
  pending: number;
  /** All rows left out, pending ones included, and the first of them. */
  skipped: number;
  skipped_rows: Skipped[];
  balance_check: BalanceCheck;
  /** Null when nothing changed. */
  change_id: number | null;
}

/** What the page adds to a plain import. */
export interface Confirmation {
  /** The keys of the preview's offers that the user chose. */
  accepted: string[];
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** What the page is sent while it waits. */
export type ImportEvent = { progress: number } | Outcome<ImportResult> | { error: { message: string } };

function acceptedOffers({ t }: Ledger, plan: Plan, keys: string[]): Map<Incoming, Offer> {
  const wanted = new Set(keys);
  const accepted = new Map([...plan.offers].filter(([row, offer]) => wanted.has(offerKey(row, offer))));
  if (accepted.size < wanted.size) throw new Refusal('CONFLICT', t('statements.import.previewStale'));
  return accepted;
}

async function drafterFor(ledger: Ledger, account: Account, plan: Plan): Promise<Drafter> {
  if (!plan.own) return bankDrafter(ledger);
  const rows = plan.fresh.map(({ row }) => row);
  const completed = await addMissingNames(ledger, plan.accounts, rows);
  const accounts = new NamedAccounts(completed, account);
  for (const incoming of plan.fresh) incoming.account_id = accounts.check(incoming.row);
  return ownDrafter(completed, accounts, rows);
}

/** Writes the plan, and returns how many transactions it added. */
async function write(ledger: Ledger, account: Account, plan: Plan, confirmation?: Confirmation): Promise<number> {
  const accepted = acceptedOffers(ledger, plan, confirmation?.accepted ?? []);
  const links = [...accepted].flatMap(([row, offer]) => (offer.kind === 'refund' ? [] : { row, ...offer }));
  const transfers = links.flatMap(({ kind, other }) => (kind === 'transfer' ? asTransfer(other, account.id) : []));
  if (transfers.length > 0) await overwriteRows(ledger, transfers);
  if (links.length > 0)
    await recordImported(
      ledger,
      links.map(({ row, other }) => ({ ...row, transaction_id: other.id })),
    );

  const draft = await drafterFor(ledger, account, plan);
  const linked = new Set(links.map(({ row }) => row));
  const added = plan.fresh.filter((row) => !linked.has(row));
  // Ids break ties within a day, so they must rise with time also for a statement that starts with its newest row.
  if ((added[0]?.date ?? '') > (added.at(-1)?.date ?? '')) added.reverse();
  let done = 0;
  for (const batch of batches(added)) {
    confirmation?.onProgress(done / added.length);
    const drafts = batch.map((row) =>
      draft(row, accepted.has(row) ? { category_id: accepted.get(row)?.other?.category_id ?? null } : undefined),
    );
    const stored = await insertRows(ledger, drafts);
    await recordImported(
      ledger,
      batch.map((row, index) => ({ ...row, transaction_id: stored[index]?.id ?? null })),
    );
    done += batch.length;
  }
  return done;
}

/** Imports a file as one change: all of it or, with a refusal that names the cause, none. */
export function importFile(
  user: Profile,
  bytes: Buffer,
  input: ImportInput,
  confirmation?: Confirmation,
): Promise<Outcome<ImportResult>> {
  return worded(translator(user), async () => {
    const prepared = await prepareImport(user.id, await openFile(bytes), input);
    const { rows, skipped, balance } = readPrepared(prepared);
    const { summary, data } = await writeLedger(user.id, 'import', async (ledger) => {
      const account = usableAccount(ledger, 'account', String(prepared.account.id));
      const plan = await planImport(ledger, account, rows, confirmation !== undefined);
      const imported = await write(ledger, account, plan, confirmation);
      if (confirmation)
        await rememberLayout(ledger, prepared.layout.key, account.id, { ...prepared.remembered, ...prepared.chosen });
      const accepted = new Set(confirmation?.accepted);
      const left = [...plan.offers].filter(
        ([row, offer]) => offer.kind === 'match' && !accepted.has(offerKey(row, offer)),
      );
      const counts = {
        imported,
        duplicates: plan.duplicates.length,
        matched: plan.fresh.length - imported,
        look_alikes: left.length,
      };
      return { operation: 'import', summary: ledger.t('statements.import.done', { count: imported }), data: counts };
    });
    const pending = skipped.filter(({ reason }) => reason === 'pending').length;
    const change_id = data.imported + data.matched > 0 ? data.change_id : null;
    const left = { pending, skipped: skipped.length, skipped_rows: skipped.slice(0, MAX_LISTED) };
    return { summary, data: { ...data, ...left, balance_check: balance, change_id } };
  });
}
