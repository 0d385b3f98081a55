import { translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { usableAccount } from '@/lib/ledger/accounts/pick-account';
import type { Outcome } from '@/lib/ledger/operation';
import type { Profile } from '@/lib/ledger/profile';
import { writeLedger } from '@/lib/ledger/session';
import { MAX_LISTED } from '../limits';
import { openFile } from '../open-file';
import type { BalanceCheck, Skipped, Statement } from '../statement';
import { rememberLayout } from './layouts';
import { lastChange, lockedView } from './ledger-view';
import { planImport } from './plan-import';
import { type ImportInput, type Prepared, prepareImport, readPrepared, worded } from './prepare-import';
import { decideWrites, write } from './write-plan';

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

/** A function of its own, so that the file's cells can be freed before its rows are written. */
async function readFile(
  userId: string,
  bytes: Buffer,
  input: ImportInput,
): Promise<Omit<Prepared, 'part'> & Statement> {
  const { part, ...prepared } = await prepareImport(userId, await openFile(bytes, input.encoding), input);
  return { ...prepared, ...readPrepared({ part, ...prepared }) };
}

/** Imports a file as one change: all of it or, with a refusal that names the cause, none. */
export function importFile(
  user: Profile,
  bytes: Buffer,
  input: ImportInput,
  confirmation?: Confirmation,
): Promise<Outcome<ImportResult>> {
  return worded(translator(user), async () => {
    const { view, account, layout, chosen, remembered, rows, skipped, balance } = await readFile(user.id, bytes, input);
    const options = { withRefunds: confirmation !== undefined };
    const accepted = confirmation?.accepted ?? [];
    const planned = decideWrites(await planImport(view, account, rows, options), accepted);

    const { summary, data } = await writeLedger(user.id, 'import', async (ledger) => {
      const current = usableAccount(ledger, 'account', String(account.id));
      if (current.currency !== account.currency)
        throw new Refusal('CONFLICT', ledger.t('statements.import.previewStale'));
      // The plan was made with no lock, so it holds only if nothing has been written since.
      const writes =
        (await lastChange(ledger)) === view.lastChange
          ? planned
          : decideWrites(await planImport(lockedView(ledger), current, rows, options), accepted);
      await write(ledger, writes, confirmation?.onProgress);
      if (confirmation) await rememberLayout(ledger, layout.key, account.id, { ...remembered, ...chosen });
      const counts = {
        imported: writes.added.length,
        duplicates: writes.plan.duplicates.length,
        matched: writes.linked.length,
        look_alikes: writes.lookAlikes,
      };
      const summary = ledger.t('statements.import.done', { count: counts.imported });
      return { operation: 'import', summary, data: counts };
    });

    const pending = skipped.filter(({ reason }) => reason === 'pending').length;
    const change_id = data.imported + data.matched > 0 ? data.change_id : null;
    const left = { pending, skipped: skipped.length, skipped_rows: skipped.slice(0, MAX_LISTED) };
    return { summary, data: { ...data, ...left, balance_check: balance, change_id } };
  });
}
