import { Refusal } from '@/lib/input/refusal';
import type { Ledger } from '@/lib/ledger/ledger';
import { type Draft, insertRows, overwriteRows, type Row } from '@/lib/ledger/transactions/store';
import { batches } from '@/lib/lists/batches';
import { bankDrafter } from './bank-drafts';
import { type ImportedRow, type Incoming, recordImported } from './imported-rows';
import { asTransfer } from './look-alikes';
import { ownDrafts } from './own-rows';
import { offerKey, type Plan } from './plan-import';

/** A plan with the user's choices applied: all that is left to do while the ledger is locked. */
export interface Writes {
  plan: Plan;
  added: Incoming[];
  /** One for each added row. Those of Daftar's own export wait for the accounts and categories that it names. */
  drafts: Draft[] | undefined;
  /** Rows that stand for a transaction which is there already. */
  linked: ImportedRow[];
  transfers: Row[];
  lookAlikes: number;
}

/** `acceptedKeys` are those of the preview's offers that the user chose. */
export function decideWrites(plan: Plan, acceptedKeys: readonly string[]): Writes {
  const { facts, account, fresh, offers } = plan;
  const wanted = new Set(acceptedKeys);
  const accepted = new Map([...offers].filter(([row, offer]) => wanted.has(offerKey(row, offer))));
  if (accepted.size < wanted.size) throw new Refusal('CONFLICT', facts.t('statements.import.previewStale'));

  const links = [...accepted].flatMap(([row, offer]) => (offer.kind === 'refund' ? [] : { row, ...offer }));
  const added = fresh.filter((row) => !accepted.has(row) || accepted.get(row)?.kind === 'refund');
  // Ids break ties within a day, so they must rise with time also for a statement that starts with its newest row.
  if ((added[0]?.date ?? '') > (added.at(-1)?.date ?? '')) added.reverse();
  const draft = bankDrafter(facts);
  const asRefund = (row: Incoming): Pick<Draft, 'category_id'> | undefined =>
    accepted.has(row) ? { category_id: accepted.get(row)?.other?.category_id ?? null } : undefined;
  return {
    plan,
    added,
    drafts: plan.own ? undefined : added.map((row) => draft(row, asRefund(row))),
    linked: links.map(({ row, other }) => ({ ...row, transaction_id: other.id })),
    transfers: links.flatMap(({ kind, other }) => (kind === 'transfer' ? asTransfer(other, account.id) : [])),
    lookAlikes: [...offers].filter(([row, { kind }]) => kind === 'match' && !accepted.has(row)).length,
  };
}

export async function write(ledger: Ledger, writes: Writes, onProgress?: (share: number) => void): Promise<void> {
  const { plan, added, linked, transfers } = writes;
  if (transfers.length > 0) await overwriteRows(ledger, transfers);
  if (linked.length > 0) await recordImported(ledger, linked);
  const drafts = writes.drafts ?? (await ownDrafts(ledger, plan.accounts, added));
  let done = 0;
  for (const batch of batches(drafts)) {
    onProgress?.(done / drafts.length);
    const stored = await insertRows(ledger, batch);
    const imported = stored.map(({ id, account_id }, at) => {
      const { date, amount, text, reference } = added[done + at] as Incoming;
      return { account_id, date, amount, text, reference, transaction_id: id };
    });
    await recordImported(ledger, imported);
    done += batch.length;
  }
}
