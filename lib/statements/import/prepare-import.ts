import { z } from 'zod';
import type { Translator } from '@/lib/i18n/translator';
import { pickAccount } from '@/lib/ledger/accounts/pick-account';
import { fields } from '@/lib/ledger/fields';
import type { Account } from '@/lib/ledger/ledger';
import { readLedger } from '@/lib/ledger/session';
import { choosePart, type OpenFile, type Part } from '../open-file';
import { type ReadOptions, readOptionsSchema } from '../read-options';
import { readStatement } from '../read-statement';
import type { Statement } from '../statement';
import { Unreadable } from '../unreadable';
import { type Layout, layoutOf, recallLayout } from './layouts';
import { type UnlockedView, unlockedView } from './ledger-view';

export const importSchema = z.strictObject({
  account: fields.reference.optional().describe('A name or an id. The default account if left out'),
  ...readOptionsSchema.shape,
});
export type ImportInput = z.output<typeof importSchema>;

export interface Prepared {
  part: Part;
  account: Account;
  view: UnlockedView;
  layout: Layout;
  chosen: ReadOptions;
  remembered: ReadOptions;
}

export async function prepareImport(userId: string, file: OpenFile, input: ImportInput): Promise<Prepared> {
  const { account: named, ...chosen } = input;
  const part = choosePart(file, chosen.part);
  const layout = layoutOf(file.format, part);
  return readLedger(userId, async (ledger) => {
    const account = pickAccount(ledger, { account: named });
    return {
      part,
      account,
      view: await unlockedView(ledger),
      layout,
      chosen,
      remembered: await recallLayout(ledger, layout, account.id),
    };
  });
}

/** Call it outside any transaction: a large file takes a while, and the embedded database has one connection. */
export function readPrepared({ part, account, view, chosen, remembered }: Prepared): Statement {
  return readStatement(part, { currency: account.currency, today: view.facts.today }, chosen, remembered);
}

/** Runs the work, and words a file's problem in the user's language. */
export function worded<Result>(t: Translator, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error: unknown) => {
    throw error instanceof Unreadable ? error.toRefusal(t) : error;
  });
}
