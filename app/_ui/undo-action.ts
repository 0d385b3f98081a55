'use server';

import { undoChange } from '@/lib/ledger/changes/undo-change';
import { commit } from '@/lib/ledger/session';
import { act } from './act';
import type { ActionResult } from './action-result';

export async function undoAction(input: { change_id: number }): Promise<ActionResult> {
  return act(async (user) => {
    const { summary } = await commit(user.id, 'page', undoChange, input);
    return { summary };
  });
}
