import type { Ledger } from '@/lib/ledger/ledger';
import { newSplitId } from '@/lib/ledger/transactions/store';
import { groupBy } from '@/lib/lists/group-by';

/** A new id for each split that a file names. A lone part, as in a filtered export, is no split. */
export async function newSplitIds<Name>(
  ledger: Ledger,
  names: (Name | undefined)[],
): Promise<Map<Name | undefined, number>> {
  const ids = new Map<Name | undefined, number>();
  for (const [name, parts] of groupBy(names.filter(Boolean), (one) => one)) {
    if (parts.length > 1) ids.set(name, await newSplitId(ledger));
  }
  return ids;
}
