'use server';

import { refresh } from 'next/cache';
import { act } from '@/app/_ui/act';
import type { ActionResult } from '@/app/_ui/action-result';
import { requestIdOf } from '@/lib/api/idempotency-key';
import { createTransactionsTool } from '@/lib/assistant/tools/create-transactions';
import { Refusal } from '@/lib/input/refusal';
import { attemptWrite, type Writer } from '@/lib/ledger/changes/attempt-write';
import { commit } from '@/lib/ledger/session';
import { deleteSelection } from '@/lib/ledger/transactions/delete-transactions';
import { updateSelection, updateTransactions } from '@/lib/ledger/transactions/update-transactions';

/** `key` is an Idempotency-Key, as the REST API takes: sending the form again, either way, adds no second row. */
export async function addTransactionAction(item: object, key: string): Promise<ActionResult> {
  return act(async (user, t) => {
    const requestId = requestIdOf(String(key), t);
    const writer: Writer = { userId: user.id, source: 'page', delegated: false, requestId, singleCall: true };
    const { name, service } = createTransactionsTool;
    return attemptWrite(writer, name, service, { transactions: [item] }).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === 'CONFLICT')) throw error;
      // The page has not heard of the row that the first Save stored.
      refresh();
      throw new Refusal('CONFLICT', t('shell.transactions.alreadySaved'));
    });
  });
}

export async function editTransactionAction(update: { id: number }): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', updateTransactions, { updates: [update] }));
}

export async function editSelectionAction(input: { ids: number[] }): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', updateSelection, input));
}

export async function deleteSelectionAction(input: { ids: number[] }): Promise<ActionResult> {
  return act((user) => commit(user.id, 'page', deleteSelection, input));
}
