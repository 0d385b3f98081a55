'use server';

import { attempt } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { requireUser } from '@/lib/auth/current-user';
import { readLedger } from '@/lib/ledger/session';
import { type Filters, filtersOf } from './filters';

/** Lets the filter form show a mistake beside its field, before the page is left. */
export async function checkFiltersAction(query: Record<string, unknown>): Promise<ActionResult<Filters>> {
  const user = await requireUser();
  return attempt(() => readLedger(user.id, async (ledger) => ({ data: filtersOf(ledger, query) })));
}
