'use server';

import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { addSample, removeSample } from '@/lib/ledger/sample/sample-data';
import { commit } from '@/lib/ledger/session';

export async function addSampleAction(): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', addSample));
}

export async function removeSampleAction(): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', removeSample));
}
